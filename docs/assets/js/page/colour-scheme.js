// The switch between light and dark. main.html applies the stored choice.
const { body } = document;

function tintBrowser() {
  document.querySelector("[name=theme-color]").content = getComputedStyle(body).backgroundColor;
}

document.querySelector(".scheme-switch").addEventListener("click", () => {
  const scheme = body.dataset.mdColorScheme === "slate" ? "default" : "slate";
  body.dataset.mdColorScheme = scheme;
  window.__md_set("__palette", { color: { scheme } });
  tintBrowser();
});
tintBrowser();
