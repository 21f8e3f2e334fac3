"""Serves the desk to a browser on this machine, and to nobody else."""

from __future__ import annotations

import os
import secrets
import socket
from typing import Any

from flask import Flask, Response, abort, jsonify, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from gambett.errors import GambettError, InputError
from gambett.review.desk import Desk, StaleError
from gambett.review.facsimile import Cutting, Facsimiles
from gambett.review.offers import Offer
from gambett.review.page import page_of, state_of
from gambett.text import printable

HOST = "127.0.0.1"
_MOST_BYTES = 100_000
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Server:
    """The port is taken at once, so that one in use is reported before the book is read."""

    def __init__(self, port: int) -> None:
        try:
            self._socket = socket.create_server((HOST, port))
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno else error
            raise InputError(f"port {port} cannot be used: {cause}") from error
        self.port: int = self._socket.getsockname()[1]
        self.key = secrets.token_urlsafe(24)
        self.address = f"http://{HOST}:{self.port}/?key={self.key}"

    def for_desk(self, desk: Desk) -> BaseWSGIServer:
        app = application(desk, self.port, self.key)
        with self._socket as bound:
            return make_server(
                HOST, self.port, app, threaded=True, request_handler=_Silent, fd=bound.fileno()
            )


class _Silent(WSGIRequestHandler):
    """A log of the requests would hold the key."""

    def log(self, type: str, message: str, *args: Any) -> None:
        pass


def application(desk: Desk, port: int, key: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = _MOST_BYTES
    app.before_request(lambda: _guard(port, key))
    app.after_request(_with_headers)
    app.register_error_handler(GambettError, _refusal)
    app.register_error_handler(HTTPException, _refusal)
    views = _Views(desk)
    for path, view in (
        ("/", views.page),
        ("/state", views.state),
        ("/offer", views.offer),
        ("/places", views.places),
        ("/print", views.print),
    ):
        app.get(path)(view)
    app.post("/decide")(views.decide)
    app.post("/undo")(views.undo)
    return app


def _guard(port: int, key: str) -> None:
    """Another site may send a browser here, or have its own name resolve to this machine."""
    hosts = [f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")]
    host, origin = request.headers.get("Host"), request.headers.get("Origin")
    if host not in hosts or origin not in (None, f"http://{host}"):
        abort(403, "this desk answers only its own page, on this machine")
    if not secrets.compare_digest(request.args.get("key", "").encode(), key.encode()):
        abort(403, "open the address that `gambett review` printed, with its key")


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _refusal(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return Response(error.description, error.code, mimetype="text/plain")
    return Response(
        printable(str(error)), 409 if isinstance(error, StaleError) else 422, mimetype="text/plain"
    )


class _Views:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._facsimiles = Facsimiles(desk.proofs.latest.reading.document, desk.reader.diagrams)

    def page(self) -> str:
        """The part that holds the offset `at`, or with `step` that of the next doubt from there."""
        desk, at = self._desk, request.args.get("at", type=int)
        with desk.proofs.current():
            if at is None or "step" in request.args:
                sheet, id = desk.next_doubt(at or 0, -1 if request.args.get("step") == "-1" else 1)
            else:
                sheet = desk.sheet_at(at)
                id = sheet.nearest(at) if "choose" in request.args else None
            return page_of(desk, sheet, choose=id)

    def state(self) -> Response:
        return jsonify(state_of(self._desk))

    def offer(self) -> Response:
        offer = self._desk.offer(request.args)
        prints = [kind for kind in ("words", "position") if self._cutting(offer, kind)]
        return jsonify(tools=offer.data(), prints=prints)

    def places(self) -> Response:
        game = request.args.get("game", -1, type=int)
        return jsonify(self._desk.offer(request.args).places_data(game))

    def print(self) -> Response:
        cutting = self._cutting(self._desk.offer(request.args), request.args.get("of", ""))
        return Response(cutting(), mimetype="image/png") if cutting else abort(404)

    def decide(self) -> str:
        desk = self._desk
        with desk.proofs.current():
            done = desk.decide(request.form)
            sheet, id = desk.next_doubt(done.offset)
            return page_of(desk, sheet, choose=id, notice=f"Saved: {done.says}.")

    def undo(self) -> str:
        desk = self._desk
        with desk.proofs.current():
            done = desk.undo(request.form.get("number", ""))
            sheet = desk.sheet_at(done.offset)
            id = sheet.nearest(done.offset)
            return page_of(desk, sheet, choose=id, notice=f"Undone: {done.says}.")

    def _cutting(self, offer: Offer, kind: str) -> Cutting | None:
        target = offer.target
        if kind == "position" and target.position:
            return self._facsimiles.of_position(target.position, offer.sheet.whole)
        is_a_picture = target.position and target.position.span == target.span
        has_words = target.move or (target.diagnostic and not is_a_picture)
        return self._facsimiles.of_words(target.span) if kind == "words" and has_words else None
