// A model's form: presets, the server's own list of models, and Test.
document.addEventListener("DOMContentLoaded", () => {
  const setup = document.getElementById("model-setup");
  if (!setup) return;
  const form = setup.closest("form");
  const { service, base_url: address, key, model, input_price: inputPrice, output_price: outputPrice } = form.elements;
  const ask = async (url) => {
    const response = await fetch(url, { method: "POST", body: new FormData(form), redirect: "error" });
    if (!response.ok) throw new Error(response.statusText);
    return response;
  };

  const button = document.getElementById("test-model");
  button.addEventListener("click", async () => {
    const result = document.getElementById("test-result");
    button.disabled = true;
    result.textContent = setup.dataset.waiting;
    try {
      result.innerHTML = await (await ask(setup.dataset.test)).text();
    } catch {
      result.textContent = setup.dataset.failed;
    }
    button.disabled = false;
  });

  // The environment's model has these fixed.
  if (!service) return;
  const presets = JSON.parse(document.getElementById("presets").textContent);
  const preset = () => presets.find((each) => each.base_url === service.value);
  const keyLink = Object.assign(document.createElement("a"), { className: "c-link block mt-2", target: "_blank", rel: "noreferrer" });
  const note = Object.assign(document.createElement("p"), { className: "mt-2 text-xs", role: "status" });
  key.after(keyLink);
  model.after(note);
  let prices = {};
  let listedFor = "";

  function showKeyLink() {
    keyLink.href = preset()?.key_page ?? "";
    keyLink.textContent = preset()?.key_page ? setup.dataset.getKey : "";
  }

  async function listModels() {
    const wanted = `${address.value} ${key.value}`;
    if (!address.value || wanted === listedFor) return;
    listedFor = wanted;
    note.textContent = setup.dataset.waiting;
    const failed = { models: {}, message: setup.dataset.failed };
    const { models, message } = await ask(setup.dataset.models).then((response) => response.json()).catch(() => failed);
    if (wanted !== listedFor) return;
    prices = models;
    note.textContent = message;
    document.getElementById("models").replaceChildren(...Object.keys(models).map((name) => new Option(name)));
    if (!Object.keys(models).length) listedFor = "";
  }

  service.addEventListener("change", () => {
    // One service's key must not be sent to another.
    [address.value, key.value, model.value, note.textContent] = [service.value, "", "", ""];
    inputPrice.value = outputPrice.value = preset() && !preset().key_page ? 0 : "";
    showKeyLink();
  });
  address.addEventListener("input", () => {
    service.value = presets.some((each) => each.base_url === address.value) ? address.value : "";
    showKeyLink();
  });
  key.addEventListener("change", listModels);
  model.addEventListener("focus", listModels);
  model.addEventListener("input", () => {
    if (prices[model.value]?.length) [inputPrice.value, outputPrice.value] = prices[model.value].map(Number);
  });
  showKeyLink();
});
