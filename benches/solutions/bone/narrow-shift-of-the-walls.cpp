#include <cstdio>
#include <cstring>
using namespace std;
#define ABS(a) ((a) > 0 ? (a) : -(a))
#define FOR(i, n) for (int i = 0; i < (n); i++)
#define ID(x, y) ((x) * W + (y))
#define INSIDE(x, y) ((x) >= 0 && (x) < H && (y) >= 0 && (y) < W)
typedef unsigned long long ull;

const int D[5] = {0, 1, 0, -1, 0};
int H, W, K, gx, gy;

bool doggie(int x, int y, int rest, ull gone) {
    if (x == gx && y == gy) return rest == 0;
    int need = ABS(x - gx) + ABS(y - gy);
    if (need > rest || ((need ^ rest) & 1)) return false;
    gone |= 1ULL << ID(x, y);
    FOR(k, 4) {
        int u = x + D[k], w = y + D[k + 1];
        if (INSIDE(u, w) && !(gone >> ID(u, w) & 1) && doggie(u, w, rest - 1, gone))
            return true;
    }
    return false;
}

int main() {
    char buf[16];
    while (~scanf("%d%d%d", &H, &W, &K) && (H || W || K)) {
        ull rock = 0;
        int bx = 0, by = 0;
        FOR(i, H) {
            scanf("%s", buf);
            FOR(j, W) {
                if (buf[j] == 'X') rock |= 1 << ID(i, j);
                if (buf[j] == 'S') bx = i, by = j;
                if (buf[j] == 'D') gx = i, gy = j;
            }
        }
        bool alive = H * W - __builtin_popcountll(rock) > K && doggie(bx, by, K, rock);
        puts(alive ? "YES" : "NO");
    }
    return 0;
}
