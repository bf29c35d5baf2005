./cairn stress docs/examples/coins same_coin.cpp
ended 1
