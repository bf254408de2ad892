"""The bundle that ships gives the same answers as CPython, for everything that can be rolled."""

import json

from fightbook.engine.worker import answer

ASK_ALL = """requests => Promise.all(requests.map(request => fightbook.ask(request).then(
    result => ({result}),
    ({message, field}) => ({error: {message, field}}),
)))"""


def other_inputs(program):
    """Something besides the default in every field that a player sees first, and in every choice."""
    inputs = {}
    for spec in program["inputs"]:
        if spec["type"] == "choice":
            inputs[spec["name"]] = spec["options"][len(spec["options"]) // 2]["id"]
        elif spec["main"]:
            inputs[spec["name"]] = {"dice": "4d6 + 1", "yes-no": True, "number": spec.get("max", 7)}[spec["type"]]
    return inputs


def requests_for(program):
    inputs = other_inputs(program)
    yield {"do": "odds", "inputs": {}}
    yield {"do": "odds", "inputs": inputs}
    yield {"do": "form", "inputs": inputs}
    for seed in range(3):
        yield {"do": "roll", "inputs": inputs if seed else {}, "seed": seed}
    if program["throws"]:
        yield {"do": "roll_by_hand", "inputs": {}, "answers": [{"total": "9"}]}
    # A mistake takes other paths through the trimmed standard library.
    yield {"do": "form", "inputs": {spec["name"]: "nön sense" for spec in program["inputs"]}}


def test_every_roll_and_its_odds_are_identical_in_the_browser(book, page, site_url):
    programs = [program for system in book.systems.values() for program in system.programs().values()]
    corpus = [
        (program, {**ask, "program": program["address"]}) for program in programs for ask in requests_for(program)
    ]
    page.goto(site_url)

    in_browser = json.loads(
        page.evaluate(f"async all => JSON.stringify(await ({ASK_ALL})(all))", [r for _, r in corpus])
    )

    for (program, request), theirs in zip(corpus, in_browser, strict=True):
        assert theirs == json.loads(answer(json.dumps({**request, "learn": program}))), request
    rolled = {
        request["program"]
        for (_, request), got in zip(corpus, in_browser, strict=True)
        if "dice" in got.get("result", {})
    }
    assert rolled >= {maneuver.address for system in book.systems.values() for maneuver in system.maneuvers.values()}
