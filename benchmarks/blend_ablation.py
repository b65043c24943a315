"""Score `blend` with each of its signals switched off in turn."""

from benchmarks.summaries import System, common_arguments, report
from yoten.summaries.blend.settings import BlendSettings


def main() -> None:
    systems = [System("whole", "blend")]
    for signal in BlendSettings.declared():
        systems.append(System(f"no {signal.name}", "blend", changes={signal.name: 0}))
    report(common_arguments(__doc__).parse_args(), systems)


if __name__ == "__main__":
    main()
