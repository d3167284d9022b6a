"""The rules that cues apply to matches. `registry` maps each key of a cue file to its function."""
