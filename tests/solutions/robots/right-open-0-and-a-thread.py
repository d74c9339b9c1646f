import re, sys, threading
def _():
    w = iter(open(0).read().split())
    for k in range(int(next(w))):
        n, _ = int(next(w)), next(w)
        g = [next(w) for _ in ' ' * n]
        B = lambda g: [[(i, j) for j in range(*x.span()) if r[j] == 'o'] for i, r in enumerate(g) for x in re.finditer('[^#]+', r)]
        C = {p[::-1]: v for v, b in enumerate(B([*map(''.join, zip(*g))])) for p in b}
        A, M = [[C[p] for p in b] for b in B(g)], {}
        def f(u, S):
            if (v := next((v for v in A[u] if v not in M), None)) is None:
                for v in A[u]:
                    if not (v in S or S.add(v)) and f(M[v], S): break
                else: return 0
            M[v] = u; return 1
        print(f'Case :{-~k}', sum(f(u, {*()}) for u in range(len(A))), sep='\n')
sys.setrecursionlimit(1 << 14); threading.stack_size(1 << 23); threading.Thread(target=_).start()
