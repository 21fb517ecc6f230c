2 times: x y

1 <= x, y <= 100
