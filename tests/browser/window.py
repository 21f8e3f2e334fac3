"""A browser's window, worked as a reader works it: by real keys, clicks and touches."""

import hashlib

from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait
from selenium_axe_python import Axe

from tests.browser.sizes import DESKTOP

_PATIENCE = 30
_TWO_FRAMES = "return new Promise((f) => requestAnimationFrame(() => requestAnimationFrame(f)))"
_FIND = """
    const [selector, words] = arguments;
    return [...document.querySelectorAll(selector)]
        .find((node) => node.checkVisibility() && node.textContent.includes(words));
"""
# Where a finger would land on the node, if nothing hides it there.
_POINT = """
    const [node] = arguments;
    for (const box of node.getClientRects()) {
        const point = [box.left + box.width / 2, box.top + box.height / 2].map(Math.floor);
        if (node.contains(document.elementFromPoint(...point))) return point;
    }
"""


class Window:
    """Elements are named by a CSS selector and, if need be, some words that they hold."""

    def __init__(self, driver, folder):
        self.driver = driver
        self._folder = folder
        self._errors = []
        self._size = None
        driver.script.add_javascript_error_handler(lambda error: self._errors.append(error.text))

    def visit(self, address, size=DESKTOP):
        """Loads the address afresh. Back from it is a blank page."""
        self.driver.get("about:blank")
        self.resize(size)
        self.driver.get(address)
        self.settle()

    def open(self, page, fragment="", size=DESKTOP):
        """Visits this HTML as a file."""
        path = self._folder / f"{hashlib.sha256(page.encode()).hexdigest()[:12]}.html"
        path.write_text(page, encoding="utf-8")
        self.visit(path.as_uri() + fragment, size)

    def resize(self, size):
        if size != self._size:
            self._size = size
            self.driver.browsing_context.set_viewport(
                context=self.driver.current_window_handle,
                viewport={"width": size[0], "height": size[1]},
            )

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def settle(self):
        """Waits until the page has been drawn, and has heard of any scrolling."""
        self.wait(lambda: self.run(_TWO_FRAMES))

    def wait(self, condition):
        """The first true value of `condition()`, though a link takes the page away meanwhile."""
        waiting = WebDriverWait(
            self.driver, _PATIENCE, 0.05, ignored_exceptions=[WebDriverException]
        )
        return waiting.until(lambda _: condition())

    def find(self, selector, words=""):
        """The first such element that is displayed, or None."""
        return self.run(_FIND, selector, words)

    def text(self, selector, words=""):
        """What it says, on one line. Empty if it is not displayed."""
        node = self.find(selector, words)
        return " ".join(self.run("return arguments[0].innerText", node).split()) if node else ""

    def in_view(self, selector, words=""):
        """Whether it is on the screen now, with nothing over it."""
        node = self.find(selector, words)
        return bool(node and self.run(_POINT, node))

    def overflows(self):
        return self.run("return document.documentElement.scrollWidth") > self._size[0]

    @property
    def fragment(self):
        return self.run("return location.hash")

    @property
    def focused(self):
        return self.driver.switch_to.active_element

    def press(self, *keys):
        """Each is a letter, a name in Selenium's `Keys`, or a chord such as "SHIFT+TAB"."""
        actions = ActionChains(self.driver)
        for chord in keys:
            held = [getattr(Keys, key) if len(key) > 1 else key for key in chord.split("+")]
            for key in held:
                actions.key_down(key)
            for key in reversed(held):
                actions.key_up(key)
        actions.perform()
        self.settle()

    def type(self, text):
        ActionChains(self.driver).send_keys(text).perform()

    def click(self, selector, words=""):
        self._point_at(selector, words, "mouse")

    def tap(self, selector, words=""):
        self._point_at(selector, words, "touch")

    def hover(self, selector, words=""):
        self._point_at(selector, words, "mouse", press=False)

    def wheel(self, distance):
        """Turns the mouse's wheel near the left edge of the page."""
        actions = ActionBuilder(self.driver)
        actions.wheel_action.scroll(x=8, y=100, delta_y=distance)
        before = self.run("return scrollY")
        actions.perform()
        self.wait(lambda: self.run("return scrollY") != before)
        self.settle()

    def back(self):
        self.driver.back()
        self.settle()

    def violations(self):
        """What axe finds, as a rule's name and the element that breaks it."""
        axe = Axe(self.driver)
        axe.inject()
        found = axe.run(options={"resultTypes": ["violations"]})["violations"]
        return [(rule["id"], *node["target"]) for rule in found for node in rule["nodes"]]

    def screenshot(self, path):
        self.driver.save_screenshot(str(path))

    def take_errors(self):
        errors, self._errors = self._errors, []
        return errors

    def _point_at(self, selector, words, kind, press=True):
        node = self.find(selector, words)
        assert node, f"no {selector} says {words!r}"
        if not (point := self.run(_POINT, node)):
            self.run("arguments[0].scrollIntoView({block: 'center'})", node)
            self.settle()
            point = self.run(_POINT, node)
        assert point, f"{selector} {words!r} is out of reach"
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
        actions.pointer_action.move_to_location(*point)
        if press:
            actions.pointer_action.pointer_down().pointer_up()
        actions.perform()
        self.settle()
