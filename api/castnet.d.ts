import type { Method, Scheme, Stat } from "./names.js";

/** Loads the engine. Await it before the first call; calling it again costs nothing. */
export default function init(): Promise<void>;

export type Numbers = number[] | Float64Array;

export type { Method, Stat };

/** Editors suggest the methods, and any string is checked when the call runs. */
type MethodName = Method | (string & {});

export type Sample = {
  stat: Stat;
  /** From 2 to 1,000,000 finite numbers. Proportions take 0s and 1s. */
  x: Numbers;
  /** The second group, or the second value of each pair. */
  y?: Numbers;
  /** From 0 to 1, for "quantile". */
  prob?: number;
  /** How two groups are resampled. The default, "within-groups", keeps their sizes. */
  scheme?: Scheme;
};

export type Interval = {
  estimate: number;
  /** Only "bootstrap-t" can give an infinite end, and a note then says so. */
  lower: number;
  upper: number;
  /** The replicates' standard deviation, or the formula's standard error; null where the method uses neither. */
  se: number | null;
  /** The interval has no width, and deserves no confidence. */
  degenerate: boolean;
  notes: string[];
};

export type OneVariable =
  | { family: "normal"; mean: number; sd: number }
  | { family: "uniform"; min: number; max: number }
  | { family: "exponential"; mean: number }
  | { family: "lognormal"; meanLog: number; sdLog: number }
  | { family: "bimodal"; low: number; high: number; sd: number }
  | { family: "heavy-tailed"; df: number }
  | { family: "two-dice" }
  | { family: "bernoulli"; p: number }
  | { family: "values"; values: Numbers }
  | { family: "finite"; values: Numbers }
  | { family: "drawn"; min: number; max: number; heights: Numbers };

export type Population =
  | OneVariable
  | { family: "two"; x: OneVariable; y: OneVariable }
  | { family: "bivariate"; meanX: number; sdX: number; meanY: number; sdY: number; correlation: number }
  | { family: "pairs"; x: Numbers; y: Numbers };

/** Counts of samples. `below`: the interval lies wholly below the truth. */
export type Tally = { covered: number; below: number; above: number; undefinedCount: number; meanWidth: number };

export type Table = {
  columns: { name: string; kind: "number" | "text"; values: (number | string | null)[] }[];
  notes: string[];
};

/** The statistic of each resample. An undefined one is NaN. */
export function resample(request: Sample & { reps: number; seed: number }): {
  estimate: number;
  replicates: Float64Array;
  undefinedCount: number;
};

/** The resample behind `replicates[index]`. */
export function resampleAt(request: Sample & { seed: number; index: number }): { x: Float64Array; y?: Float64Array };

export function interval(
  request: Sample & {
    method: MethodName;
    /** A fraction, such as 0.95. */
    level: number;
    /** 10,000 by default. Formula methods ignore it. */
    reps?: number;
    /** 1 by default. Formula methods ignore it. */
    seed?: number;
    /** The population's standard deviation, for "z". */
    sigma?: number;
  },
): Interval;

/** Runs every method on the same simulated samples. */
export function coverage<Name extends MethodName>(request: {
  population: Population;
  stat: Stat;
  prob?: number;
  n: number;
  /** The size of the second group, n by default. */
  n2?: number;
  /** Makes larger items likelier to be picked. */
  biased?: boolean;
  methods: readonly Name[];
  level: number;
  samples: number;
  /** 1,000 by default. */
  reps?: number;
  seed: number;
}): { truth: number; methods: Record<Name, Tally> };

/** The bootstrap with infinitely many resamples, or null where that cannot be computed quickly. */
export function exactBootstrap(request: Sample): {
  values: Float64Array;
  /** Given that the replicate is defined. */
  probabilities: Float64Array;
  mean: number;
  se: number;
  undefinedShare: number;
} | null;

/** The coverage of a formula interval for a proportion, as probabilities. */
export function exactCoverage(request: { method: MethodName; n: number; p: number; level: number }): {
  covered: number;
  below: number;
  above: number;
  meanWidth: number;
};

/** Reads delimited text or a spreadsheet. Where the input is ambiguous, it rejects with the option to set. Its module is loaded on the first call. */
export function readTable(
  bytes: Uint8Array,
  options?: {
    /** Whether the first row below any titles holds the names, or the number of the row that does. */
    header?: boolean | number;
    /** Rows are numbered as in the notes: by the line of the text, or the row of the sheet. */
    includeRows?: readonly number[];
    excludeRows?: readonly number[];
    /** By column name. */
    types?: Record<string, "number" | "text">;
    /** The codes for a missing value, in place of the usual ones. */
    missing?: readonly string[];
    separator?: string;
    decimal?: "." | ",";
    /** A label of the Encoding Standard, such as "windows-1252". */
    encoding?: string;
    sheet?: string;
  },
): Promise<Table>;

export {};
