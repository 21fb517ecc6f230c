until end:
  n m
  n times: row

# The statement does not bound the boards; these two keep an input to one largest board's size.
i <= 10^4
sum n*m <= 10^6
1 <= n, m <= 1000
row is string of ".#"
|row| = m
row has one "s" "e"
