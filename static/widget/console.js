// The widget's console page: a preview that follows the form, and buttons that copy a snippet.
addEventListener("load", () => {
  const frame = document.querySelector(".widget-preview");
  const { elements } = frame.closest("form");

  function updatePreview() {
    const page = frame.contentDocument;
    const greeting = elements[`greeting_${page.documentElement.lang}`].value;
    page.documentElement.style.setProperty("--accent", elements.colour.value);
    page.querySelector(".welcome").hidden = false;
    page.querySelector("main").inert = page.querySelector("header").inert = true;
    if (elements.name.value) page.querySelector("h1").textContent = elements.name.value;
    if (greeting) page.querySelector(".welcome h2").textContent = greeting;
  }

  frame.closest("form").addEventListener("input", updatePreview);
  updatePreview();

  for (const button of document.querySelectorAll(".widget-snippets button")) {
    button.onclick = async () => {
      const code = button.previousElementSibling;
      // Over plain HTTP there is no clipboard to write to, so the code is also left selected.
      getSelection().selectAllChildren(code);
      if (!navigator.clipboard) return;
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = button.dataset.copied;
    };
  }
});
