"""Several requests in one message."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from tripdesk_agent.understanding.meaning.neighbours import left_out
from tripdesk_agent.understanding.meaning.personal import lasting, preferences
from tripdesk_agent.understanding.meaning.routes import marked_ends
from tripdesk_agent.understanding.meaning.scene import Scene, kind_of
from tripdesk_agent.understanding.parsing.utterance import Utterance

Classify = Callable[[Utterance], dict[str, float]]

_MAX_PIECES = 12
_CLEAR = 0.6
_SHARING_A_VERB = ("change", "cancel", "preview_cost")
_QUESTIONS = ("knowledge", "preview_cost", "list_bookings", "flight_status")
_REQUESTS = (
    *_SHARING_A_VERB, "list_bookings", "flight_status", "knowledge", "plan_trip",
    "set_preferences", "show_preferences", "list_cases", "drop", "choose",
)  # fmt: skip


@dataclass
class _Piece:
    start: int
    end: int
    scene: Scene
    joined: bool
    """Whether "and" or the like ties it to the piece before."""
    intent: str | None = None
    """None for background, details and politeness."""
    confidence: float = 0.0

    @property
    def nouns_only(self) -> bool:
        said = self.scene.said
        return bool(self.scene.products) and not said.has("act") and len(said.leftover) < 2

    @property
    def only_keeps(self) -> bool:
        """ "…but keep the car" is part of the request before it."""
        rest = left_out(self.scene)[1]
        return self.scene.said.has("product") and not rest.has("product")


def clauses(whole: Scene, classify: Classify) -> list[Scene]:
    pieces = _pieces(whole, classify)
    telling = whole.intent.startswith("case_") or whole.situation.awaiting == "what"
    if len(pieces) < 2 or (telling and whole.confidence > _CLEAR):
        return [whole]
    if legs := _legs(whole, pieces):
        return legs
    for previous, piece in zip([None, *pieces], pieces, strict=False):
        _label(piece, previous)
    _share_verbs(pieces)
    _answer_before_a_question(whole, pieces)
    heads = _heads(whole, pieces)
    if [head.intent for head in heads] == ["choose", whole.situation.flow]:
        return [_scene(whole, heads[0], 0, len(whole.said.text))]  # "The third, and two rooms."
    if [head.intent for head in heads] in (
        ["drop", "change"],
        ["drop", "choose"],
    ) and not whole.products:
        return [_scene(whole, heads[1], heads[1].start, len(whole.said.text))]
    if not heads:
        return [whole]
    if len(heads) == 1:
        background = whole.confidence < _CLEAR or any(p.scene.intent == "remark" for p in pieces)
        head = heads[0]
        if whole.intent == "set_preferences" and kind_of(head.intent) and not lasting(whole.said):
            return [_scene(whole, head, 0, len(whole.said.text))]
        if pieces[0].scene.intent == "keep" and head is not pieces[0] and kind_of(head.intent):
            # 不是要订酒店，我要订机票.
            return [_scene(whole, head, head.start, len(whole.said.text))]
        trusted = (
            background
            and head.confidence > whole.confidence
            and head.intent not in ("choose", "drop")
        )
        return [_scene(whole, head, 0, len(whole.said.text))] if trusted else [whole]
    starts = [0, *(head.start for head in heads[1:])]
    ends = [*(pieces[pieces.index(head) - 1].end for head in heads[1:]), len(whole.said.text)]
    return [_scene(whole, *span) for span in zip(heads, starts, ends, strict=True)]


def _pieces(whole: Scene, classify: Classify) -> list[_Piece]:
    said, cues = whole.said, whole.said.lexicon.cues
    spans, start, joined = [], 0, False
    solid = [m for m in said.mentions if m.kind != "stretch"]
    seams = (
        seam.span()
        for seam in islice(cues["anywhere", "seam"].finditer(said.text), 4 * _MAX_PIECES)
        if not any(m.start < seam.end() and seam.start() < m.end for m in solid)
    )
    for end, onward in (*seams, (len(said.text),) * 2):
        if words := said.text[start:end].lstrip():
            spans.append((end - len(words), end, joined))
            joined = False
        joined = joined or bool(cues["anywhere", "coordination"].search(said.text, end, onward))
        start = onward
    if not 1 < len(spans) <= _MAX_PIECES:
        return []
    parts = [said.part(start, end) for start, end, _ in spans]
    return [
        _Piece(start, end, replace(whole, said=part, odds=classify(part)), joined)
        for (start, end, joined), part in zip(spans, parts, strict=True)
    ]


def _legs(whole: Scene, pieces: list[_Piece]) -> list[Scene]:
    """ "Beijing to Shanghai, then Shanghai to Chengdu" is a flight request for each."""
    ends = [marked_ends(p.scene.said, p.scene.said.all("place")) for p in pieces]
    routed = [(piece, found) for piece, found in zip(pieces, ends, strict=True) if len(found) > 1]
    cities = {mention.value.city for _, found in routed for mention in found.values()}
    flying = whole.intent in ("book_flight", "travel") and set(whole.products) <= {"flight"}
    if len(routed) < 2 or len(cities) < 3 or not flying:
        return []
    heads = [replace(piece, intent="book_flight", confidence=_CLEAR) for piece, _ in routed]
    edges = [0, *(head.start for head in heads[1:]), len(whole.said.text)]
    return [_scene(whole, head, *span) for head, span in zip(heads, pairwise(edges), strict=True)]


def _label(piece: _Piece, previous: _Piece | None) -> None:
    scene, said, intent = piece.scene, piece.scene.said, piece.scene.intent
    if previous and previous.scene.products and not scene.products and said.says("another_one"):
        # "Cancel my hotel and book one in Rome."
        piece.intent, piece.confidence = f"book_{previous.scene.products[0]}", _CLEAR
    elif scene.confidence >= _CLEAR and not piece.only_keeps and _anchored(scene):
        piece.intent, piece.confidence = intent, scene.confidence


def _anchored(scene: Scene) -> bool:
    """A few words are easily misread, so a piece must also name what it asks for."""
    said, situation, intent = scene.said, scene.situation, scene.intent
    if kind := kind_of(intent):
        if said.says("cannot_go") or (said.says("background") and not said.has("act", "book")):
            return False
        return kind in scene.products or (said.has("act", "book") and said.has("hint", kind))
    if intent == "drop":
        return situation.flow is not None
    if intent == "choose":
        return bool(situation.options and said.all("ordinal", "pick"))
    if intent == "knowledge":
        return said.has("topic") and bool(said.says("question"))
    if intent == "plan_trip":
        return said.has("act", "plan") and not said.says("background")
    if intent == "set_preferences":
        return bool(preferences(scene)) and (
            lasting(said) or bool(said.all("language", "reply_style", "preference"))
        )
    if intent in _REQUESTS:
        return bool(said.all("product", "act", "topic", "language"))
    return intent in scene.catalogue.flows and intent not in ("revise_plan", "book_stop")


def _share_verbs(pieces: list[_Piece]) -> None:
    """ "Cancel my flight and the hotel", 把机票和酒店都退了, "a flight, a hotel and a car"."""
    if not any(piece.joined and piece.scene.products for piece in pieces):
        return
    for lender, piece in (*pairwise(pieces), *pairwise(reversed(pieces))):
        if not piece.nouns_only or piece.only_keeps or not lender.scene.products:
            continue
        if lender.intent in (*_SHARING_A_VERB, "list_bookings", "knowledge"):
            piece.intent, piece.confidence = lender.intent, lender.confidence
        elif kind_of(lender.intent) and piece.intent not in _SHARING_A_VERB:
            piece.intent, piece.confidence = f"book_{piece.scene.products[0]}", lender.confidence


def _answer_before_a_question(whole: Scene, pieces: list[_Piece]) -> None:
    """ "Make it Friday, and can I bring a dog?" corrects the task and then asks."""
    first = pieces[0]
    asking = next((piece for piece in pieces[1:] if piece.intent), None)
    if (
        first.intent
        or first.scene.intent != "refine"
        or not asking
        or asking.intent not in _QUESTIONS
    ):
        return
    situation, said = whole.situation, first.scene.said
    answers = (
        situation.awaiting not in (None, "offer") or said.has("talk", "instead") or asking.joined
    )
    if situation.flow and answers and any(m.kind != "talk" for m in said.mentions):
        first.intent, first.confidence = "refine", first.scene.confidence


def _heads(whole: Scene, pieces: list[_Piece]) -> list[_Piece]:
    heads: list[_Piece] = []
    for piece in pieces:
        if piece.intent and (not heads or _begins_a_request(whole, piece, heads[-1])):
            heads.append(piece)
    return heads


def _begins_a_request(whole: Scene, piece: _Piece, last: _Piece) -> bool:
    said, products = piece.scene.said, piece.scene.products
    if piece.intent == last.intent:
        apart = piece.intent in _SHARING_A_VERB and not whole.said.has("product", "trip")
        both = products and last.scene.products
        return bool(apart and both and (piece.joined or products != last.scene.products))
    if kind_of(piece.intent) and kind_of(last.intent):
        # "A hotel in Rome, close to the sights" is one request.
        return piece.joined or said.has("act", "book")
    return {piece.intent, last.intent} != {"list_bookings", "flight_status"}


def _scene(whole: Scene, head: _Piece, start: int, end: int) -> Scene:
    odds = dict.fromkeys(whole.odds, 0.0) | {str(head.intent): head.confidence}
    return replace(whole, said=whole.said.part(start, end), odds=odds, heard={})
