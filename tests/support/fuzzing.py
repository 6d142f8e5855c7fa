"""Ways of damaging a good file, for Hypothesis."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st


def share_of_examples(share):
    """For a slow test: that share of the profile's examples, and no deadline."""
    examples = round(share * settings().max_examples)
    return settings(max_examples=examples, deadline=None, suppress_health_check=list(HealthCheck))


@st.composite
def wounded(draw, content, patches=None):
    """With up to four short stretches cut out, added or overwritten."""
    patches = st.binary(max_size=9) if patches is None else patches
    for _wound in range(draw(st.integers(0, 4))):
        at, patch = draw(st.integers(0, len(content))), draw(patches)
        lost = draw(st.just(len(patch)) | st.integers(0, 9))
        content = content[:at] + patch + content[at + lost :]
    return content
