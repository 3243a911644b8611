#: library
import numpy as np
from scipy import stats
#: values
@name = np.array([@values], dtype=float)
#: counts
@name = np.repeat([1, 0], [@ones, @zeros])
#: level
level = @level
#: reps
reps = @reps
rng = np.random.default_rng(@seed)
#: print
print(f"Estimate: {estimate:.7g}")
print(f"Interval: {lower:.7g} to {upper:.7g}")

#: parameters one
x
#: parameters two
x, y
#: statistic mean proportion
np.mean(@x)
#: statistic median
np.median(@x)
#: statistic quantile
np.quantile(@x, @prob)
#: statistic sum
np.sum(@x)
#: statistic sd
np.std(@x, ddof=1)
#: statistic variance
np.var(@x, ddof=1)
#: statistic diff-means diff-proportions
np.mean(@x) - np.mean(@y)
#: statistic diff-medians
np.median(@x) - np.median(@y)
#: statistic paired-mean
np.mean(@x - @y)
#: statistic slope
np.cov(@x, @y)[0, 1] / np.var(@x, ddof=1)
#: statistic correlation
np.corrcoef(@x, @y)[0, 1]
#: undefined slope
np.ptp(x) == 0
#: undefined correlation
np.ptp(x) == 0 or np.ptp(y) == 0
#: undefined diff-means diff-medians diff-proportions
len(x) == 0 or len(y) == 0

#: estimate
estimate = @estimate
#: formula z
sigma = @sigma  # the population's standard deviation
lower, upper = stats.norm.interval(level, estimate, sigma / np.sqrt(len(@x)))
#: formula t/no-spread
# The data have no spread, so the interval has no width and deserves no confidence.
lower, upper = estimate, estimate
#: formula t/mean
lower, upper = stats.ttest_1samp(@x, popmean=0).confidence_interval(level)
#: formula t/diff-means
# Welch's interval: the groups' variances may differ.
lower, upper = stats.ttest_ind(@x, @y, equal_var=False).confidence_interval(level)
#: formula t/paired-mean
lower, upper = stats.ttest_rel(@x, @y).confidence_interval(level)
#: formula t/slope
margin = stats.t.ppf((1 + level) / 2, len(@x) - 2) * stats.linregress(@x, @y).stderr
lower, upper = estimate - margin, estimate + margin
#: formula chi-square/variance
df = len(@x) - 1
lower, upper = df * estimate / stats.chi2.ppf([(1 + level) / 2, (1 - level) / 2], df)
#: formula chi-square/sd
df = len(@x) - 1
lower, upper = estimate * np.sqrt(df / stats.chi2.ppf([(1 + level) / 2, (1 - level) / 2], df))
#: formula wald/proportion
margin = stats.norm.ppf((1 + level) / 2) * np.sqrt(estimate * (1 - estimate) / len(@x))
lower, upper = np.clip([estimate - margin, estimate + margin], 0, 1)
#: formula wilson
lower, upper = stats.binomtest(@x.sum(), len(@x)).proportion_ci(level, method="wilson")
#: formula agresti-coull
z = stats.norm.ppf((1 + level) / 2)
n = len(@x) + z**2
p = (@x.sum() + z**2 / 2) / n
margin = z * np.sqrt(p * (1 - p) / n)
lower, upper = np.clip([p - margin, p + margin], 0, 1)
#: formula clopper-pearson
lower, upper = stats.binomtest(@x.sum(), len(@x)).proportion_ci(level, method="exact")
#: formula wald/diff-proportions
p1, p2 = np.mean(@x), np.mean(@y)
se = np.sqrt(p1 * (1 - p1) / len(@x) + p2 * (1 - p2) / len(@y))
margin = stats.norm.ppf((1 + level) / 2) * se
lower, upper = estimate - margin, estimate + margin
#: formula newcombe
# Combine the two groups' Wilson intervals.
p1, p2 = np.mean(@x), np.mean(@y)
low1, high1 = stats.binomtest(@x.sum(), len(@x)).proportion_ci(level, method="wilson")
low2, high2 = stats.binomtest(@y.sum(), len(@y)).proportion_ci(level, method="wilson")
lower = estimate - np.hypot(p1 - low1, high2 - p2)
upper = estimate + np.hypot(high1 - p1, p2 - low2)
#: formula fisher-z
lower, upper = stats.pearsonr(@x, @y).confidence_interval(level)

#: scipy
result = stats.bootstrap(
    original,
    statistic,@options
    n_resamples=reps,
    confidence_level=level,
    method="@method",
    rng=rng,  # before SciPy 1.15: random_state=rng
)
#: scipy interval
lower, upper = result.confidence_interval
#: scipy replicates
replicates = result.bootstrap_distribution

#: define one
def statistic(x):
    return @statistic

original = (@x,)
estimate = statistic(*original)
#: define two
def statistic(x, y):
    return @statistic

original = (@x, @y)
estimate = statistic(*original)
#: define guarded
def statistic(x, y):
    if @undefined:
        return np.nan
    return @statistic

original = (@x, @y)
estimate = statistic(*original)
#: resample one
def resample(x):
    return (rng.choice(x, len(x)),)
#: resample pairs
# Pairs stay together.
def resample(x, y):
    rows = rng.integers(len(x), size=len(x))
    return x[rows], y[rows]
#: resample within-groups
# Each group is resampled on its own, and keeps its size.
def resample(x, y):
    return rng.choice(x, len(x)), rng.choice(y, len(y))
#: resample rows
# Whole rows are resampled, so the groups' sizes vary.
def resample(x, y):
    n = len(x) + len(y)
    rows = rng.integers(n, size=n)
    return x[rows[rows < len(x)]], y[rows[rows >= len(x)] - len(x)]
#: replicates
replicates = np.array([statistic(*resample(*original)) for _ in range(reps)])
#: defined
# Some resamples may have no statistic. Count them, then set them aside.
print(np.isnan(replicates).sum(), "of", reps, "resamples have no statistic")
replicates = replicates[~np.isnan(replicates)]
#: jackknife one
# The statistic with each value left out in turn.
jackknife = [[statistic(np.delete(@x, i)) for i in range(len(@x))]]
#: jackknife pairs
# The statistic with each pair left out in turn.
jackknife = [[statistic(np.delete(@x, i), np.delete(@y, i)) for i in range(len(@x))]]
#: jackknife within-groups
# The statistic with each value left out in turn, group by group.
jackknife = [
    [statistic(np.delete(@x, i), @y) for i in range(len(@x))],
    [statistic(@x, np.delete(@y, i)) for i in range(len(@y))],
]
#: jackknife rows
# The statistic with each row left out in turn.
jackknife = [
    [statistic(np.delete(@x, i), @y) for i in range(len(@x))]
    + [statistic(@x, np.delete(@y, i)) for i in range(len(@y))]
]
#: jackknife defined
jackknife = [[value for value in j if not np.isnan(value)] for j in jackknife]
#: jackknife sum
# Scale each sum back up to the full number of values.
jackknife = [np.array(j) * len(j) / (len(j) - 1) for j in jackknife]

#: method percentile
lower, upper = np.quantile(replicates, [(1 - level) / 2, (1 + level) / 2])
#: method se
margin = stats.norm.ppf((1 + level) / 2) * np.std(replicates, ddof=1)
lower, upper = estimate - margin, estimate + margin
#: method basic
lower, upper = 2 * estimate - np.quantile(replicates, [(1 + level) / 2, (1 - level) / 2])
#: method expanded
# Thinner tails make up for the bootstrap's narrowness in small samples.
n = len(@x)
alpha = stats.norm.cdf(-np.sqrt(n / (n - 1)) * stats.t.ppf((1 + level) / 2, n - 1))
lower, upper = np.quantile(replicates, [alpha, 1 - alpha])
#: bias
# Replicates that tie with the estimate, up to rounding, count half.
tied = np.abs(replicates - estimate) <= 1e-9 * np.std(replicates)
z0 = stats.norm.ppf(np.mean((replicates < estimate) & ~tied) + np.mean(tied) / 2)
z = z0 + stats.norm.ppf([(1 - level) / 2, (1 + level) / 2])
#: method bc
lower, upper = np.quantile(replicates, stats.norm.cdf(z0 + z))
#: method bca
u = np.concatenate([(1 - 1 / len(j)) * (np.mean(j) - np.array(j)) for j in jackknife])
flat = np.abs(u).max() <= 1e-12 * np.abs(np.concatenate(jackknife)).max()
acceleration = 0 if flat else np.sum(u**3) / (6 * np.sum(u**2) ** 1.5)
lower, upper = np.quantile(replicates, stats.norm.cdf(z0 + z / np.maximum(1 - acceleration * z, 0)))
#: method jackknife
se = np.sqrt(sum((len(j) - 1) * np.var(j) for j in jackknife))
df = sum(len(j) - 1 for j in jackknife)
margin = stats.t.ppf((1 + level) / 2, df) * se
lower, upper = estimate - margin, estimate + margin
#: method double
# Where the estimate ranks among the resamples of a resample. Ties count half.
def position(*d):
    if np.isnan(statistic(*d)):
        return np.nan
    gaps = np.array([statistic(*resample(*d)) for _ in range(399)]) - estimate
    tied = np.abs(gaps) <= 1e-9 * np.std(replicates)
    below = np.sum((gaps < 0) & ~tied) + np.sum(tied) / 2
    return (below + rng.random()) / (np.sum(~np.isnan(gaps)) + 1)

# This takes a while: 399 inner resamples for each outer one.
positions = [position(*resample(*original)) for _ in range(reps)]
tails = np.nanquantile(positions, [(1 - level) / 2, (1 + level) / 2])
lower, upper = np.quantile(replicates, tails)
#: method bootstrap-t
def pivot(*d):
    gap = statistic(*d) - estimate
    return gap if np.isnan(gap) or gap == 0 else gap / standard_error(*d)

# A resample with no spread has an infinite pivot. Enough of those leave the interval unbounded.
with np.errstate(divide="ignore"):
    pivots = [pivot(*resample(*original)) for _ in range(reps)]
tails = [(1 + level) / 2, (1 - level) / 2]
lower, upper = estimate - se * np.nanquantile(pivots, tails, method="nearest")

#: nested-error
# No formula gives a quantile's standard error, so the bootstrap does.
def standard_error(*d):
    return np.nanstd([statistic(*resample(*d)) for _ in range(50)], ddof=1)

se = np.std(replicates, ddof=1)
#: formula-error
def standard_error(@parameters):
    @error

se = standard_error(*original)
#: error mean
return np.std(x, ddof=1) / np.sqrt(len(x))
#: error sum
return np.std(x, ddof=1) * np.sqrt(len(x))
#: error proportion
return np.std(x) / np.sqrt(len(x))
#: error variance
n, fourth = len(x), np.mean((x - np.mean(x)) ** 4)
    return np.sqrt(max(fourth - (n - 3) / (n - 1) * statistic(x) ** 2, 0) / n)
#: error sd
n, s, fourth = len(x), statistic(x), np.mean((x - np.mean(x)) ** 4)
    return 0 if s == 0 else np.sqrt(max(fourth - (n - 3) / (n - 1) * s**4, 0) / n) / (2 * s)
#: error diff-means
return np.sqrt(np.var(x, ddof=1) / len(x) + np.var(y, ddof=1) / len(y))
#: error diff-proportions
return np.sqrt(np.var(x) / len(x) + np.var(y) / len(y))
#: error paired-mean
return np.std(x - y, ddof=1) / np.sqrt(len(x))
#: error slope
return np.sqrt(np.var(y - statistic(x, y) * x) / np.var(x) / (len(x) - 2))
#: error correlation
return (1 - statistic(x, y) ** 2) / np.sqrt(len(x) - 1)
