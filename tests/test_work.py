from yoten.work import Pace, Progress


def test_time_left_is_judged_from_the_present_stage_alone():
    pace = Pace()
    steps = [("Words", 500, 0), ("Words", 510, 1), ("Words", 600, 10), ("Opinions", 900, 20)]
    left = [
        pace.judged(Progress(stage, done, 1000), now).seconds_left for stage, done, now in steps
    ]
    assert left == [None, None, 40, None]
