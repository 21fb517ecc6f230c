T
T times: n m x y

1 <= T < 10
1 <= n, m <= 9
0 <= x < n
0 <= y < m

# The judge's bounds allow boards that no search can finish; see the README.
n*m <= 36
