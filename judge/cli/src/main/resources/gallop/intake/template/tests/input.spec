# The input's layout and constraints, as the statement gives them. From these, 'probe', 'stress'
# and 'gen' make inputs and 'validate' checks your cases. Write yours below, with no # before it:
#
# t
# t times:
#   n q
#   a[n]
#   q times: l r
#
# 1 <= t <= 10^4
# 1 <= n, q <= 2*10^5
# sum n <= 2*10^5
# sum q <= 2*10^5
# 1 <= a <= 10^9
# 1 <= l <= r <= n
#
# Also: s is string of "a-z"    |s| = n    p is permutation    a is distinct    u v is tree
#       0 <= output < 998244353
