/** A link to every view and topic, and to each other kind of figure. */
export const SCENES = [
  "sampling",
  "coverage",
  "bootstrap",
  "bootstrap?data=yawning",
  "bootstrap?data=poll",
  "class",
  "class?reveal=1",
  "class?join=1",
  "class?seat=7",
  ...Object.entries({
    theory: ["area", "formula", "curves", "standardise", "rule", "t", "binomial"],
    width: ["level", "n", "reps"],
    why: ["worlds", "overlay", "five", "empirical", "copies"],
  }).flatMap(([view, topics]) => topics.map((topic) => `${view}?topic=${topic}`)),
  "compare?topic=race&samples=200",
  "compare?topic=sweep&samples=200",
  "compare?topic=exact",
];

export const appendSettings = (link, settings) => `${link}${link.includes("?") ? "&" : "?"}${settings}`;
