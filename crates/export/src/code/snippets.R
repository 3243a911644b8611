#: library
library(infer)
#: values
@name <- c(@values)
#: values more
@name <- append(@name, c(@values))
#: counts
@name <- rep(c(1, 0), times = c(@ones, @zeros))
#: level
level <- @level
#: reps
reps <- @reps
set.seed(@seed)
#: print
print(c(estimate = estimate, lower = interval[[1]], upper = interval[[2]]))

#: parameters one
d
#: parameters two
d$x, d$y
#: statistic mean proportion
mean(@x)
#: statistic median
median(@x)
#: statistic quantile
quantile(@x, @prob, names = FALSE)
#: statistic sum
sum(@x)
#: statistic sd
sd(@x)
#: statistic variance
var(@x)
#: statistic diff-means diff-proportions
mean(@x) - mean(@y)
#: statistic diff-medians
median(@x) - median(@y)
#: statistic paired-mean
mean(@x - @y)
#: statistic slope
cov(@x, @y) / var(@x)
#: statistic correlation
cor(@x, @y)

#: estimate
estimate <- @estimate
#: formula z
sigma <- @sigma # the population's standard deviation
z <- qnorm((1 + level) / 2)
interval <- estimate + c(-1, 1) * z * sigma / sqrt(length(@x))
#: formula t/no-spread
# The data have no spread, so the interval has no width and deserves no confidence.
interval <- c(estimate, estimate)
#: formula t/mean
interval <- t.test(@x, conf.level = level)$conf.int
#: formula t/diff-means
# Welch's interval: the groups' variances may differ.
interval <- t.test(@x, @y, conf.level = level)$conf.int
#: formula t/paired-mean
interval <- t.test(@x, @y, paired = TRUE, conf.level = level)$conf.int
#: formula t/slope
interval <- confint(lm(@y ~ @x), level = level)[2, ]
#: formula chi-square/variance
df <- length(@x) - 1
interval <- df * estimate / qchisq(c(1 + level, 1 - level) / 2, df)
#: formula chi-square/sd
df <- length(@x) - 1
interval <- estimate * sqrt(df / qchisq(c(1 + level, 1 - level) / 2, df))
#: formula wald/proportion
z <- qnorm((1 + level) / 2)
se <- sqrt(estimate * (1 - estimate) / length(@x))
interval <- pmin(pmax(estimate + c(-1, 1) * z * se, 0), 1)
#: formula wilson
interval <- prop.test(sum(@x), length(@x), conf.level = level, correct = FALSE)$conf.int
#: formula agresti-coull
z <- qnorm((1 + level) / 2)
n <- length(@x) + z^2
p <- (sum(@x) + z^2 / 2) / n
interval <- pmin(pmax(p + c(-1, 1) * z * sqrt(p * (1 - p) / n), 0), 1)
#: formula clopper-pearson
interval <- binom.test(sum(@x), length(@x), conf.level = level)$conf.int
#: formula wald/diff-proportions
z <- qnorm((1 + level) / 2)
p1 <- mean(@x)
p2 <- mean(@y)
se <- sqrt(p1 * (1 - p1) / length(@x) + p2 * (1 - p2) / length(@y))
interval <- estimate + c(-1, 1) * z * se
#: formula newcombe
# How far each group's Wilson interval reaches below and above its proportion.
reach <- function(x) {
  abs(prop.test(sum(x), length(x), conf.level = level, correct = FALSE)$conf.int - mean(x))
}
interval <- estimate + c(-1, 1) * sqrt(reach(@x)^2 + rev(reach(@y))^2)
#: formula fisher-z
interval <- cor.test(@x, @y, conf.level = level)$conf.int

#: specify mean median sum sd
observed <- data.frame(@x) |>
  specify(response = @x)
#: specify proportion
observed <- data.frame(@x = factor(@x)) |>
  specify(response = @x, success = "1")
#: specify paired-mean
observed <- data.frame(difference = @x - @y) |>
  specify(response = difference)
#: specify slope correlation
observed <- data.frame(@x, @y) |>
  specify(@y ~ @x)
#: specify diff-means diff-medians
# infer resamples whole rows, so the groups' sizes vary.
observed <- data.frame(
  group = rep(c(@first, @second), times = c(length(@x), length(@y))),
  @v = c(@x, @y)
) |>
  specify(@v ~ group)
#: specify diff-proportions
# infer resamples whole rows, so the groups' sizes vary.
observed <- data.frame(
  group = rep(c(@first, @second), times = c(length(@x), length(@y))),
  @v = factor(c(@x, @y))
) |>
  specify(@v ~ group, success = "1")
#: calculate mean paired-mean
stat = "mean"
#: calculate median
stat = "median"
#: calculate sum
stat = "sum"
#: calculate sd
stat = "sd"
#: calculate proportion
stat = "prop"
#: calculate slope
stat = "slope"
#: calculate correlation
stat = "correlation"
#: calculate diff-means
stat = "diff in means", order = c(@first, @second)
#: calculate diff-medians
stat = "diff in medians", order = c(@first, @second)
#: calculate diff-proportions
stat = "diff in props", order = c(@first, @second)
#: generate
estimate <- observed |>
  calculate(@calculate)

replicates <- observed |>
  generate(reps = reps, type = "bootstrap") |>
  calculate(@calculate)
#: infer percentile
interval <- replicates |>
  get_confidence_interval(level = level, type = "percentile")
#: infer se
interval <- replicates |>
  get_confidence_interval(level = level, type = "se", point_estimate = estimate)
#: infer print
print(data.frame(estimate = estimate$stat, interval))

#: define one
original <- @x
statistic <- function(d) @statistic
estimate <- statistic(original)
#: define two guarded
original <- list(x = @x, y = @y)
statistic <- function(d) @statistic
estimate <- statistic(original)
#: resample one
resample <- function(d) sample(d, replace = TRUE)
#: resample pairs
# Pairs stay together.
resample <- function(d) {
  rows <- sample(length(d$x), replace = TRUE)
  list(x = d$x[rows], y = d$y[rows])
}
#: resample within-groups
# Each group is resampled on its own, and keeps its size.
resample <- function(d) lapply(d, sample, replace = TRUE)
#: resample rows
# Whole rows are resampled, so the groups' sizes vary.
resample <- function(d) {
  n1 <- length(d$x)
  rows <- sample(n1 + length(d$y), replace = TRUE)
  list(x = d$x[rows[rows <= n1]], y = d$y[rows[rows > n1] - n1])
}
#: replicates
replicates <- replicate(reps, statistic(resample(original)))
#: defined
# Some resamples may have no statistic. Count them, then set them aside.
cat(sum(is.na(replicates)), "of", reps, "resamples have no statistic\n")
replicates <- replicates[!is.na(replicates)]
#: jackknife one
# The statistic with each value left out in turn.
jackknife <- list(sapply(seq_along(original), function(i) statistic(original[-i])))
#: jackknife pairs
# The statistic with each pair left out in turn.
jackknife <- list(sapply(seq_along(@x), function(i) statistic(list(x = @x[-i], y = @y[-i]))))
#: jackknife within-groups
# The statistic with each value left out in turn, group by group.
jackknife <- list(
  sapply(seq_along(@x), function(i) statistic(list(x = @x[-i], y = @y))),
  sapply(seq_along(@y), function(i) statistic(list(x = @x, y = @y[-i])))
)
#: jackknife rows
# The statistic with each row left out in turn.
jackknife <- list(c(
  sapply(seq_along(@x), function(i) statistic(list(x = @x[-i], y = @y))),
  sapply(seq_along(@y), function(i) statistic(list(x = @x, y = @y[-i])))
))
#: jackknife defined
jackknife <- lapply(jackknife, na.omit)
#: jackknife sum
# Scale each sum back up to the full number of values.
jackknife <- lapply(jackknife, function(j) j * length(j) / (length(j) - 1))

#: method percentile
interval <- quantile(replicates, c(1 - level, 1 + level) / 2)
#: method se
interval <- estimate + c(-1, 1) * qnorm((1 + level) / 2) * sd(replicates)
#: method basic
interval <- 2 * estimate - quantile(replicates, c(1 + level, 1 - level) / 2)
#: method expanded
# Thinner tails make up for the bootstrap's narrowness in small samples.
n <- length(@x)
alpha <- pnorm(-sqrt(n / (n - 1)) * qt((1 + level) / 2, n - 1))
interval <- quantile(replicates, c(alpha, 1 - alpha))
#: bias
# Replicates that tie with the estimate count half, which neither infer nor boot does.
tied <- abs(replicates - estimate) <= 1e-9 * sd(replicates)
z0 <- qnorm(mean(replicates < estimate & !tied) + mean(tied) / 2)
z <- z0 + qnorm(c(1 - level, 1 + level) / 2)
#: method bc
interval <- quantile(replicates, pnorm(z0 + z))
#: method bca
u <- unlist(lapply(jackknife, function(j) (1 - 1 / length(j)) * (mean(j) - j)))
flat <- max(abs(u)) <= 1e-12 * max(abs(unlist(jackknife)))
acceleration <- if (flat) 0 else sum(u^3) / (6 * sum(u^2)^1.5)
interval <- quantile(replicates, pnorm(z0 + z / pmax(1 - acceleration * z, 0)))
#: method jackknife
se <- sqrt(sum(sapply(jackknife, function(j) (length(j) - 1) * mean((j - mean(j))^2))))
df <- sum(lengths(jackknife) - 1)
interval <- estimate + c(-1, 1) * qt((1 + level) / 2, df) * se
#: method double
# Where the estimate ranks among the resamples of a resample. Ties count half.
position <- function(d) {
  gaps <- na.omit(replicate(399, statistic(resample(d)))) - estimate
  tied <- abs(gaps) <= 1e-9 * sd(replicates)
  (sum(gaps < 0 & !tied) + sum(tied) / 2 + runif(1)) / (length(gaps) + 1)
}
# This takes a while: 399 inner resamples for each outer one.
positions <- replicate(reps, {
  d <- resample(original)
  if (is.na(statistic(d))) NA else position(d)
})
tails <- quantile(positions, c(1 - level, 1 + level) / 2, na.rm = TRUE)
interval <- quantile(replicates, tails)
#: method bootstrap-t
# A resample with no spread has an infinite pivot. Enough of those leave the interval unbounded.
pivots <- replicate(reps, {
  d <- resample(original)
  gap <- statistic(d) - estimate
  if (is.na(gap) || gap == 0) gap else gap / standard_error(d)
})
interval <- estimate - se * quantile(pivots, c(1 + level, 1 - level) / 2, na.rm = TRUE)

#: nested-error
# No formula gives a quantile's standard error, so the bootstrap does.
standard_error <- function(d) sd(replicate(50, statistic(resample(d))), na.rm = TRUE)
se <- sd(replicates)
#: formula-error
standard_error <- function(d) {
  @error
}
se <- standard_error(original)
#: error mean
sd(d) / sqrt(length(d))
#: error sum
sd(d) * sqrt(length(d))
#: error proportion
sqrt(mean(d) * (1 - mean(d)) / length(d))
#: error variance
n <- length(d)
  sqrt(max(mean((d - mean(d))^4) - (n - 3) / (n - 1) * var(d)^2, 0) / n)
#: error sd
n <- length(d)
  of_variance <- sqrt(max(mean((d - mean(d))^4) - (n - 3) / (n - 1) * var(d)^2, 0) / n)
  if (sd(d) == 0) 0 else of_variance / (2 * sd(d))
#: error diff-means
sqrt(var(d$x) / length(d$x) + var(d$y) / length(d$y))
#: error diff-proportions
p <- sapply(d, mean)
  sqrt(sum(p * (1 - p) / lengths(d)))
#: error paired-mean
sd(d$x - d$y) / sqrt(length(d$x))
#: error slope
sqrt(var(d$y - statistic(d) * d$x) / var(d$x) / (length(d$x) - 2))
#: error correlation
(1 - statistic(d)^2) / sqrt(length(d$x) - 1)
