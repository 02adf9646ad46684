// Draws the dashboard's charts with the Chart.js that the theme ships.

Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
Chart.defaults.color = "#7b8494";

const colours = ["#0d9488", "#f59e0b", "#6366f1"];
const grid = { color: "#8882" };

for (const canvas of document.querySelectorAll(".c-chart canvas")) {
  const data = JSON.parse(canvas.nextElementSibling.textContent);
  data.datasets.forEach((dataset, place) => {
    const colour = colours[place];
    Object.assign(dataset, { backgroundColor: colour, borderColor: colour, borderRadius: 3, pointRadius: 2 });
  });
  new Chart(canvas, {
    type: "bar",
    data,
    options: {
      animation: false,
      maintainAspectRatio: false,
      locale: document.documentElement.lang,
      interaction: { mode: "index", intersect: false },
      elements: { line: { borderWidth: 2 } },
      plugins: { legend: { position: "bottom", labels: { boxWidth: 10, boxHeight: 10 } } },
      scales: {
        x: { grid: { display: false }, ticks: { maxRotation: 0, maxTicksLimit: 6 } },
        y: { beginAtZero: true, grid, ticks: { precision: 0, maxTicksLimit: 5 } },
        right: { display: "auto", position: "right", beginAtZero: true, grid: { display: false }, ticks: { maxTicksLimit: 5 } },
      },
    },
  });
}
