// The live preview and the "try a question" box. The server writes, and escapes, what both show.
document.addEventListener("DOMContentLoaded", () => {
  const form = document.getElementById("try-question");
  if (!form) return;

  async function show(target, url, body) {
    body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
    target.request?.abort();
    target.request = new AbortController();
    try {
      const response = await fetch(url, { method: "POST", body, redirect: "error", signal: target.request.signal });
      if (!response.ok) throw new Error(response.statusText);
      target.innerHTML = await response.text();
    } catch (error) {
      if (error.name !== "AbortError") target.textContent = form.dataset.failed;
    }
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    show(document.getElementById("found"), form.action, new URLSearchParams(new FormData(form)));
  });

  const preview = document.getElementById("preview");
  const answers = document.querySelectorAll("#id_body, #id_translated_body");
  const refresh = (field) =>
    show(preview, preview.dataset.url, new URLSearchParams({ body: field.value, slug: preview.dataset.slug }));
  let timer;
  for (const field of answers) {
    field.addEventListener("focus", () => refresh(field));
    field.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(refresh, 250, field);
    });
  }
  if (answers.length) refresh(answers[0]);
});
