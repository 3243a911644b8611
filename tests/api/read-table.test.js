import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { readTable } from "../../dist/api/castnet.js";

const input = (name) => readFileSync(new URL(`../inputs/${name}`, import.meta.url));
const bytes = (text) => new TextEncoder().encode(text);
const values = async (text, options) => (await readTable(bytes(text), options)).columns.map((column) => column.values);

for (const [name, expected] of Object.entries(JSON.parse(input("expected.json")))) {
  test(`reads ${name}`, async () => {
    if (expected.refusal) return assert.rejects(readTable(input(name)), { name: "Error", message: new RegExp(expected.refusal) });
    const { columns } = await readTable(input(name));
    assert.deepEqual(columns.map((column) => column.values), expected.values);
    if (expected.names) assert.deepEqual(columns.map((column) => column.name), expected.names);
  });
}

for (const [name, expected] of Object.entries(JSON.parse(input("reported/expected.json")))) {
  test(`reads or asks about reported/${name}`, async () => {
    const isExpected = ({ columns, notes }) =>
      (!expected.note || new RegExp(expected.note).test(notes)) &&
      (!expected.values || columns.some((column) => (expected.name?.includes(column.name) ?? true) && isDeepStrictEqual(column.values, expected.values)));
    const { table, question } = await readTable(input(`reported/${name}`)).then((table) => ({ table }), (question) => ({ question }));
    if (!question) return assert.ok(isExpected(table), JSON.stringify(table));
    assert.ok(expected.ambiguous, question.message);
    for (const { options } of question.readings) assert.ok(question.message.includes(` ${Object.keys(options)[0]}: `), question.message);
    // Each answer settles the question, and one of them gives the expected values.
    const tables = await Promise.all(question.readings.map(({ options }) => readTable(input(`reported/${name}`), options)));
    const getPresentValues = ({ columns }) => columns.map((column) => column.values.filter((value) => value !== null));
    assert.ok(tables.length > 1 && (!expected.values || tables.flatMap(getPresentValues).some((values) => isDeepStrictEqual(values, expected.values))));
  });
}

test("the result has names, kinds, nulls and notes", async () => {
  assert.deepEqual(await readTable(bytes("g,x\na,1\nNA,two\nb,3")), {
    columns: [
      { name: "g", kind: "text", values: ["a", null, "b"] },
      { name: "x", kind: "number", values: [1, null, 3] },
    ],
    notes: ["In row 3 of “x”, “two” is not a number, so it counts as missing."],
  });
});

test("an ambiguous file names the option that settles it", async () => {
  const text = "amount\n1,200\n3,450";
  await assert.rejects(values(text), /“1,200”.*row 2.*decimal: "\.".*decimal: ","/);
  assert.deepEqual(await values(text, { decimal: "." }), [[1200, 3450]]);
  assert.deepEqual(await values(text, { decimal: "," }), [[1.2, 3.45]]);
});

test("options overrule the reader", async () => {
  assert.deepEqual(await values("10\n1\n2", { header: true }), [[1, 2]]);
  assert.deepEqual(await values("a\nb\nc", { header: false }), [["a", "b", "c"]]);
  assert.deepEqual(await values("x:y\n1:2", { separator: ":" }), [[1], [2]]);
  await assert.rejects(readTable(input("titled.xlsx"), { sheet: "Other" }), /no sheet named “Other”/);
});

test("bad options are named", async () => {
  await assert.rejects(values("1 2", { header: "yes" }), /header must be true or false/);
  await assert.rejects(values("1 2", { decimal: ";" }), /decimal must be/);
  await assert.rejects(values("1 2", { separator: "ab" }), /separator must be/);
  await assert.rejects(values("1 2", { excludeRows: [-1] }), /excludeRows must be an array of row numbers/);
  await assert.rejects(values("1 2", { types: { x: "date" } }), /types must be/);
  await assert.rejects(values("1 2", { encoding: "latin-99" }), /encoding must be/);
  await assert.rejects(values("1 2", { delimiter: "," }), /no option delimiter/);
});

test("an accent is the same however it is stored", async () => {
  assert.deepEqual(await values("side,x\nSu\u0308d,1\nS\u00fcd,2"), [["Süd", "Süd"], [1, 2]]);
});

test("a million rows are read, and no more", async () => {
  const [column] = await values("x\n" + "1.5\n2\n".repeat(500_000));
  assert.equal(column.length, 1_000_000);
  await assert.rejects(values("1\n".repeat(1_000_001)), /limit of 1,000,000/);
  await assert.rejects(readTable(new Uint8Array(50_000_001)), /limit of 50 MB/);
});
