./cairn build docs/examples/bag >/dev/null && ./cairn list docs/examples/bag | grep -E ' (test|..-op-mostly-take) ' | tr -s ' '
ended 0
