until end:
  n m
  n times: row

# The statement does not bound the number of boards; this keeps an input to one largest board's size.
sum n*m <= 10^6
1 <= n, m <= 1000
row is string of ".#"
|row| = m
row has one "s" "e"
