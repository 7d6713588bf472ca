// Draws each chart from the spec that it holds, as wide as its place on the page.

const style = JSON.parse(document.getElementById("chart-style").textContent);
const LEGEND_COLUMN = 220;

const charts = [...document.querySelectorAll(".chart")].map((place) => ({
  place,
  spec: JSON.parse(place.firstElementChild.textContent),
}));

async function draw(chart) {
  const width = chart.place.clientWidth;
  if (!width || width === chart.width) return;
  chart.width = width;
  // A chart of several views keeps its own size, and the style sheet scales it down.
  const single = "mark" in chart.spec || "layer" in chart.spec;
  const fit = single && "width" in chart.spec;
  const autosize = { type: "fit-x", contains: "padding" };
  const columns = Math.max(1, Math.floor((width - 20) / LEGEND_COLUMN));
  const labelLimit = Math.min(style.axis.labelLimit, 0.38 * width);
  const config = {
    ...style,
    axis: { ...style.axis, labelLimit },
    legend: { ...style.legend, columns, labelLimit: LEGEND_COLUMN - 25 },
  };
  chart.drawn?.finalize();
  chart.drawn = await vegaEmbed(chart.place, fit ? { ...chart.spec, width } : chart.spec, {
    config,
    mode: "vega-lite",
    renderer: "svg",
    actions: false,
    patch: (compiled) => (fit ? { ...compiled, autosize } : compiled),
    ast: true, // the page's policy forbids eval
  });
}

let drawing = Promise.resolve();
function drawAll() {
  drawing = drawing.then(async () => {
    // One chart's fault must not cost the others.
    for (const chart of charts) await draw(chart).catch(console.error);
    document.body.dataset.drawn = "yes";
    dispatchEvent(new Event("drawn"));
  });
}

drawAll();
addEventListener("resize", drawAll);
