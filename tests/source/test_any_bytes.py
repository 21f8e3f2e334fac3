from hypothesis import given
from hypothesis import strategies as st

from tests.source.invariants import check_loading

PLAIN = ["CHAP. I.", "Game 2.", "bi-", "shop", "[Page 4]", "{5}", "## p. 6", "[7]", "\xad", "."]
SPACES = ["\n", "\n\n", "\r", "\r\n", " "]
ELEMENTS = ["div", "head", "p", "l", "note", "abbr", "cell", "h1", "pre", "td"]
EMPTY = ["<pb/>", "<lb/>", "<br/>", "<gap/>", '<g ref="char:EOLhyphen"/>', "<!--\n-->"]

markup = st.recursive(
    st.sampled_from(PLAIN + SPACES + EMPTY),
    lambda inner: st.builds(
        lambda tag, parts: f"<{tag}>{''.join(parts)}</{tag}>",
        st.sampled_from(ELEMENTS),
        st.lists(inner, max_size=4),
    ),
)


@given(st.binary())
def test_any_bytes(data):
    check_loading(data)


@given(st.lists(st.sampled_from(PLAIN + SPACES)))
def test_any_layout(pieces):
    check_loading("".join(pieces).encode())


@given(st.sampled_from(["TEI", "html"]), st.lists(markup, max_size=5))
def test_any_markup(root, parts):
    check_loading(f"<{root}>{''.join(parts)}</{root}>".encode())
