// A customer's facts as a radial tree: the customer is in the middle, and each branch gets room for its leaves.

const LONGEST_LABEL = 24;
const ROOM_PER_LEAF = 13;
const section = document.getElementById("graph");
if (section) draw(section.querySelector("svg"), JSON.parse(section.querySelector("script").textContent));

function draw(svg, graph) {
  const nodes = new Map(graph.nodes.map((node) => [node.id, { ...node, children: [], edges: [] }]));
  const root = nodes.get("shopper");
  const placed = new Set([root]);
  for (const edge of graph.edges) {
    const [from, to] = [nodes.get(edge.source), nodes.get(edge.target)];
    const drawn = { from, to, label: edge.label, isFact: edge.fact !== null, line: add(svg, "line") };
    from.edges.push(drawn);
    to.edges.push(drawn);
    // "Peanuts" alone would not say whether they are liked or must be avoided.
    if (to.type === "value") to.label = edge.label;
    if (!placed.has(to)) from.children.push(to);
    placed.add(to);
  }

  const width = Math.max(svg.clientWidth, 420, leaves(root) * ROOM_PER_LEAF * 2);
  const height = Math.max(340, leaves(root) * ROOM_PER_LEAF * 1.8);
  svg.setAttribute("viewBox", `${-width / 2} ${-height / 2} ${width} ${height}`);
  spread(root, 0, 2 * Math.PI, { x: width / 2 - 85, y: height / 2 - 40 }, 0);

  const caption = section.querySelector("[data-caption]");
  for (const node of nodes.values()) {
    drawNode(svg, node);
    node.shape.addEventListener("focus", () => highlight(node, [...nodes.values()], caption));
    node.shape.addEventListener("blur", () => svg.querySelectorAll(".faded").forEach((part) => part.classList.remove("faded")));
  }
  nodes.forEach(move);
}

function leaves(node) {
  return node.children.reduce((sum, child) => sum + leaves(child), 0) || 1;
}

function spread(node, start, end, radius, reach) {
  const angle = (start + end) / 2;
  Object.assign(node, { x: Math.cos(angle) * radius.x * reach, y: Math.sin(angle) * radius.y * reach });
  node.children.forEach((child, place) => {
    const share = ((end - start) * leaves(child)) / node.children.slice(place).reduce((sum, each) => sum + leaves(each), 0);
    // The customer's own leaves stand at two distances, which keeps their labels apart.
    const leafReach = reach === 0 && place % 2 ? 0.78 : 1;
    spread(child, start, start + share, radius, child.children.length ? (reach + 1) / 2 : leafReach);
    start += share;
  });
}

function drawNode(svg, node) {
  const size = { shopper: 16, value: 7 }[node.type] ?? 11;
  node.shape = add(svg, "g", { class: node.type, tabindex: 0, role: "button", "aria-label": node.label });
  add(node.shape, "circle", { r: size });
  const isLong = node.label.length > LONGEST_LABEL;
  add(node.shape, "text", { y: node.y < 0 ? -size - 7 : size + 15 }).textContent = isLong ? `${node.label.slice(0, LONGEST_LABEL)}…` : node.label;
  node.shape.addEventListener("pointerdown", (event) => node.shape.setPointerCapture(event.pointerId));
  node.shape.addEventListener("pointermove", (event) => {
    if (!node.shape.hasPointerCapture(event.pointerId)) return;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());
    move(Object.assign(node, { x, y }));
  });
}

function move(node) {
  node.shape.setAttribute("transform", `translate(${node.x} ${node.y})`);
  for (const { line, from, to } of node.edges) set(line, { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
}

function highlight(chosen, nodes, caption) {
  const near = new Set(chosen.edges.flatMap(({ from, to }) => [from, to]));
  for (const node of nodes) {
    node.shape.classList.toggle("faded", !near.has(node));
    for (const edge of node.edges) edge.line.classList.toggle("faded", !chosen.edges.includes(edge));
  }
  caption.textContent = chosen.edges.filter((edge) => edge.isFact).map((edge) => edge.label).join("\n");
}

function add(parent, name, attributes = {}) {
  return set(parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", name)), attributes);
}

function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
