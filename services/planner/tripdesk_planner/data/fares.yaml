# Rough local fares by currency, for legs that no provider prices. Model-written and unverified.
# transit: one person; taxi: one car of four; drive: fuel for one car. Each is [to start, a km].
CNY: {transit: [2.5, 0.17], taxi: [7, 2.5], drive: [0, 0.7]}
HKD: {transit: [5, 0.6], taxi: [12, 9.5], drive: [0, 2]}
TWD: {transit: [18, 1.3], taxi: [60, 25], drive: [0, 3]}
JPY: {transit: [160, 12], taxi: [200, 400], drive: [0, 15]}
KRW: {transit: [1500, 15], taxi: [3600, 770], drive: [0, 150]}
SGD: {transit: [1.2, 0.05], taxi: [4.4, 0.7], drive: [0, 0.25]}
THB: {transit: [17, 2.5], taxi: [35, 7], drive: [0, 3]}
CHF: {transit: [2.8, 0.3], taxi: [6, 3.8], drive: [0, 0.15]}
EUR: {transit: [2.5, 0.06], taxi: [5, 1.6], drive: [0, 0.14]}
GBP: {transit: [2.4, 0.1], taxi: [4, 2.6], drive: [0, 0.12]}
USD: {transit: [2.9, 0.02], taxi: [5, 2.2], drive: [0, 0.08]}
CAD: {transit: [3.3, 0.02], taxi: [4.5, 1.9], drive: [0, 0.14]}
AUD: {transit: [3.8, 0.08], taxi: [4.5, 2.4], drive: [0, 0.16]}
AED: {transit: [3, 0.2], taxi: [8, 2.2], drive: [0, 0.3]}
