// The Files tab: the figure as PNG or SVG, its alt text, and its numbers as CSV.
import { createDiv, createElement } from "../core/dom.js";
import { encodePng } from "./download.js";
import { createCopyField, createHint, createRow, createStack } from "./elements.js";

/** A slide's size, whatever the window's. The PNG has twice as many pixels in each dimension. */
const [WIDTH, HEIGHT] = [1280, 720];

/**
 * The table's numbers are formatted for reading, as in −1,250.5; a spreadsheet needs -1250.5.
 * @param {string} cell
 */
const normalizeNumber = (cell) => (/^−?\d{1,3}(,?\d{3})*(\.\d+)?(e[-−]?\d+)?$/.test(cell) ? cell.replaceAll("−", "-").replaceAll(",", "") : cell);

/** @param {import("./context.js").ShareContext} context */
export function createFilesTab(context) {
  const { session, state } = context.app;
  const element = createElement("section");
  const baseName = `castnet-${state.link.slice(1).split("?")[0].replace("/", "-")}`;

  function createCsvButtons() {
    const [[header = [], ...rows], records] = [session.getTable(), session.getRecords()];
    const tableColumns = header.map((name, i) => ({ name, values: rows.map((cells) => normalizeNumber(cells[i] ?? "")) }));
    return [
      { label: `All ${records[0]?.values.length.toLocaleString("en")} replicates (CSV)`, suffix: "replicates", columns: records },
      { label: "The figure’s table (CSV)", suffix: "table", columns: tableColumns },
    ]
      .filter(({ columns }) => columns[0]?.values.length)
      .map(({ label, suffix, columns }) => context.createDownloadButton(label, `${baseName}-${suffix}.csv`, () => context.reader.tableCsv({ columns })));
  }

  function render() {
    const isDark = document.documentElement.dataset.theme === "dark";
    /** @param {number} scale */
    function paintFigure(scale) {
      const canvas = createElement("canvas", { width: scale * WIDTH, height: scale * HEIGHT, role: "img", ariaLabel: "The picture as it will be saved" });
      session.paintFigure(canvas, WIDTH, HEIGHT, isDark);
      return canvas;
    }
    const csvButtons = createCsvButtons();
    const imageButtons = createRow(
      context.createDownloadButton("PNG", `${baseName}.png`, () => encodePng(paintFigure(2))),
      context.createDownloadButton("SVG", `${baseName}.svg`, () => session.renderSvg(WIDTH, HEIGHT, isDark)),
    );
    element.replaceChildren(
      createDiv("columns", createStack(paintFigure(0.5), imageButtons), createCopyField("Alt text", { value: session.getAltText(), rows: 6 })),
      createRow(...csvButtons),
      createHint("PowerPoint and Google Slides take no live page: give them the PNG, with the link and its QR code."),
    );
  }
  return { element, render, needsResults: true };
}
