"""At every stop of its controls, a figure shows what Python computes and fits a phone."""

from dataclasses import replace
from functools import cache

from playwright.sync_api import expect

from docs._tools.content.layout import LANGUAGES, ROOT, address
from docs._tools.figures.cache import figure_modules
from docs._tools.figures.compute import load_figures
from docs._tools.figures.markup import element_id
from docs._tools.figures.text import translate
from tests.browser.chromium import PHONE

MODULES = {
    address(language, module.stem.replace("_", "-")): module
    for module in figure_modules(ROOT)
    for language in LANGUAGES
}
OPEN_FOLDS = "document.querySelectorAll('details').forEach((fold) => (fold.open = true))"

# What a reader would see now.
LOOK = """(figure) => {
  const texts = [...figure.querySelectorAll("svg text")].filter((text) => text.textContent.trim());
  const outside = (text) => {
    const [box, panel] = [text, text.ownerSVGElement].map((e) => e.getBoundingClientRect());
    return Math.max(panel.left - box.left, box.right - panel.right) > 4
      || Math.max(panel.top - box.top, box.bottom - panel.bottom) > 4;
  };
  const size = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
  return {
    readout: [...figure.querySelectorAll(".lg-value")].map((value) => value.textContent),
    height: figure.offsetHeight,
    // From the legend to the last number, with the header above.
    needed: figure.querySelector("figcaption").previousElementSibling.getBoundingClientRect().top
      - figure.getBoundingClientRect().top + document.querySelector(".md-header").offsetHeight,
    outside: texts.filter(outside).map((text) => text.textContent),
    smallest: Math.min(...texts.map(size)),
  };
}"""

SWEEP = f"""async (control, stops) => {{
  const figure = control.closest("figure");
  const slider = control.querySelector("[type=range]");
  const [seen, pictures] = [[], new Map()];
  let changed;
  new MutationObserver(() => changed?.()).observe(figure, {{ attributes: true, subtree: true }});
  for (const stop of stops) {{
    const input = slider ?? control.querySelectorAll("input")[stop];
    if (slider) {{
      slider.value = stop;
      slider.dispatchEvent(new Event("input", {{ bubbles: true }}));
    }} else input.click();
    while (figure.matches(".lg-stale")) {{
      if (!figure.querySelector(".lg-failure").hidden) throw new Error("failed to load");
      // Unlike a timer, this spends no time on painting each stop.
      await new Promise((resume) => (changed = resume));
    }}
    const setting = slider?.ariaValueText ?? input.labels[0].textContent;
    const picture = figure.querySelector(".lg-panels").innerHTML;
    if (!pictures.has(picture)) pictures.set(picture, pictures.size);
    seen.push({{ ...({LOOK})(figure), setting, picture: pictures.get(picture) }});
  }}
  return seen;
}}"""


def check_view(view, figure, setting, language, height):
    readout = [translate(reading.text, language) for reading in figure.draw(**setting).readout]
    assert view["readout"] == readout, setting
    assert view["height"] == height, setting
    assert view["outside"] == [], setting
    assert view["smallest"] >= 11, setting
    if figure.controls:
        assert view["needed"] <= PHONE["viewport"]["height"], setting


def check_every_stop(element, figure, language):
    expect(element.locator(".lg-control")).to_have_count(len(figure.controls))
    setting = {name: control.start for name, control in figure.controls.items()}
    first = element.evaluate(LOOK)
    check_view(first, figure, setting, language, first["height"])
    for position, (name, control) in enumerate(figure.controls.items()):
        options = list(control.options.items())
        # Ends in the middle: at an end, a control may leave the next with nothing to move.
        stops = [*range(len(options)), len(options) // 2]
        views = element.locator(".lg-control").nth(position).evaluate(SWEEP, stops)
        for view, stop in zip(views, stops, strict=True):
            setting[name], text = options[stop]
            assert view["setting"] == translate(text, language)
            check_view(view, figure, setting, language, first["height"])
        assert len({view["picture"] for view in views}) > 1, f"{name} moves nothing"


@cache
def figures_of(module):
    return {key: replace(f, draw=cache(f.draw)) for key, f in load_figures(module).items()}


def check_figures(page, path, subtests):
    for key, figure in figures_of(MODULES[path]).items():
        with subtests.test(key):
            language = page.evaluate("document.documentElement.lang")
            check_every_stop(page.locator(f"#{element_id(key)}"), figure, language)
