import { MOCK_REQUESTS, mockSite, SITE_URL } from "./hosting.js";
import { clickButton, createCsv, decodeQr, downloadFile, fillByKey, getStatus, importCsv, openLink, openUrl, setHash, waitUntilReady } from "./page.js";
import { expect, test } from "./support.js";

test.use({ allowedEvents: MOCK_REQUESTS });
test.beforeEach(({ context }) => mockSite(context));

/** Each seat's interval, unrounded, from the teacher's CSV. */
async function downloadIntervals(teacher) {
  await clickButton(teacher, "Share");
  await clickButton(teacher, "Files");
  const { bytes } = await downloadFile(teacher, /^All/);
  await clickButton(teacher, "Close");
  return bytes.toString().trim().split("\r\n").slice(1).map((line) => line.split(",").map(Number).slice(2));
}

/** Opens the QR code on the teacher's screen in a phone-sized page. */
async function joinClass(teacher) {
  await teacher.locator("#invitation .qr").click();
  const url = await decodeQr(teacher, await teacher.screenshot());
  await clickButton(teacher, "Close");
  const student = await teacher.context().newPage();
  await student.setViewportSize({ width: 360, height: 740 });
  await openUrl(student, url);
  await expect(student.locator("#alert")).toBeEmpty();
  await expect(getStatus(student)).toContainText("Type your seat number");
  expect((await student.locator("#set-seat").boundingBox()).y).toBeLessThan((await student.locator("#figure").boundingBox()).y);
  return student;
}

async function expectSeat(student, seat, bounds) {
  await fillByKey(student, "seat", seat);
  await expect(getStatus(student)).toContainText(`Seat ${seat}.`);
  const [, ...displayed] = /(?:between|with ends) (-?[\d.]*\d)\D.*?(-?[\d.]*\d)/.exec(await getStatus(student).textContent());
  const scale = /between [\d.-]+%/.test(await getStatus(student).textContent()) ? 100 : 1;
  displayed.forEach((text, i) => expect(Math.abs(text - scale * bounds[i])).toBeLessThanOrEqual(0.5001 * 10 ** -(text.split(".")[1]?.length ?? 0)));
}

for (const [settings, seats] of [
  ["seed=7", 5],
  ["population=bowl&n=50&seed=8", 30],
  ["population=exponential&stat=median&method=bca&reps=400&level=90&seed=9", 500],
]) {
  test(`each of ${seats} seats has the interval on the teacher's screen: ${settings}`, async ({ page }) => {
    await openUrl(page, `${SITE_URL}#class?${settings}&seats=${seats}`);
    const [intervals, student] = [await downloadIntervals(page), await joinClass(page)];
    expect(intervals).toHaveLength(seats);
    for (const seat of [1, 4, seats]) await expectSeat(student, seat, intervals[seat - 1]);
    await fillByKey(student, "seat", seats + 1);
    await expect(student.locator("#alert")).toContainText(`from 1 to ${seats}`);
  });
}

test("the reveal names the seats that missed, at any level", async ({ page }) => {
  // The mean of the book's 5,000 almonds.
  const TRUE_MEAN = 3.64496;
  await openUrl(page, `${SITE_URL}#class?seats=40&level=90`);
  await expect(getStatus(page)).not.toContainText(/missed|3\.64/);
  await expect(page.locator("#figure")).not.toHaveAccessibleName(/missed|3\.645/);
  const student = await joinClass(page);
  await page.getByLabel("Reveal the truth").check();
  await waitUntilReady(page);
  await expect(page.locator("#invitation")).toBeHidden();
  const missCounts = [];
  for (const level of [90, 80]) {
    await fillByKey(page, "level", level);
    const intervals = await downloadIntervals(page);
    const missed = intervals.flatMap(([lower, upper], i) => (lower > TRUE_MEAN || upper < TRUE_MEAN ? [i + 1] : []));
    const sentence = await getStatus(page).locator("p").first().textContent();
    expect(sentence).toContain("missed, and did nothing wrong");
    expect(sentence.match(/\d+/g).map(Number)).toEqual(missed);
    await fillByKey(student, "level", level);
    await expectSeat(student, missed[0], intervals[missed[0] - 1]);
    missCounts.push(missed.length);
  }
  expect(missCounts[1]).toBeGreaterThan(missCounts[0]);
});

test("from disk, it says that phones cannot follow the code", async ({ page }) => {
  await openLink(page, "class");
  await expect(page.locator("#invitation")).toContainText("open from disk, so phones cannot follow");
});

test("the teacher's own data goes into the code only once they agree", async ({ page }) => {
  await openUrl(page, SITE_URL);
  await importCsv(page, createCsv("height", 30));
  await setHash(page, `class?population=own&n=10&${/dataset=\w+/.exec(page.url())[0]}`);
  await expect(page.locator("#invitation")).toContainText("The phones need your data");
  await expect(page.locator("#invitation :is(svg, a)")).toHaveCount(0);
  await page.getByLabel("Put my data in the code").check();
  await expectSeat(await joinClass(page), 3, (await downloadIntervals(page))[2]);
});
