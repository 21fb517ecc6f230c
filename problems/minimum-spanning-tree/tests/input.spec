N M
M times: a b c

1 <= N <= 5*10^5
N-1 <= M <= 5*10^5
0 <= a, b < N
0 <= c <= 10^9
a b is connected
