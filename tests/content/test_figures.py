import pytest


@pytest.mark.parametrize(
    ("pack", "cause"),
    [
        ("figures: {kale: {uses: gi fase}}", "Did you mean 'face'?"),
        ("figures: {kale: {uses: gi, tail: tale}}", "not in parts"),
        ("figures: {kale: {uses: 'gi:z'}}", "'z' is not in the palette"),
        ("figures: {kale: {uses: gi, palette: {c: fiery}}}", "'#ff8800'"),
        ("figures: {kale: {build: slim}}", "some parts, or some shapes"),
        ("parts: {loop: {uses: loop}}", "use itself"),
        ("parts: {cap: {shapes: 'hats: c oval 0,0 1,1'}}", "Did you mean 'hat'?"),
        ("parts: {cap: {shapes: 'hat: c oval 0,0'}}", "takes 2 points"),
        ("parts: {cap: {shapes: 'hat: c blob 0,0'}}", "one of poly"),
        ("parts: {cap: {shapes: 'hat: c oval 0,0 1,1e9'}}", "not a shape"),
        ("motions: {hop: {keys: [{at: 1, pose: jab}, {at: 0, pose: jab}]}}", "later than"),
        ("motions: {hop: {keys: [{at: 1, pose: jab}], repeat_from: 2}}", "the last key"),
    ],
)
def test_a_faulty_figure_is_explained(errors, pack, cause):
    [problem] = errors(pack)
    assert cause in problem.cause


def test_a_bad_shape_is_reported_on_its_line(errors):
    [problem] = errors("parts:\n  cap:\n    shapes: |\n      hat: c line 0,0\n      hat: c 1\n")
    assert problem.place.line == 5
