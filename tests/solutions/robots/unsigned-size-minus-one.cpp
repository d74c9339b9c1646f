#include <bits/stdc++.h>
using namespace std;
typedef pair<int,int> pii;
#define fi first
#define se second

vector<pii> ed;
int lo[2700], hi[2700], who[2700];
bitset<2700> was;

bool push(int x) {
	for (int i = lo[x]; i < hi[x]; i++) {
		int y = ed[i].se;
		if (was[y]) continue;
		was[y] = 1;
		if (who[y] < 0 || push(who[y])) { who[y] = x; return true; }
	}
	return false;
}

void solve(int tc) {
	int n, m; cin >> n >> m;
	vector<int> c(m); iota(c.begin(), c.end(), 0);
	int x = 0, y = m;
	ed.clear();
	while (n--) {
		string s; cin >> s; x++;
		for (int j = 0; j < m; j++)
			if (s[j] == '#') x++, c[j] = y++;
			else if (s[j] == 'o') ed.emplace_back(x, c[j]);
	}
	fill(lo, lo + 2700, 0); fill(hi, hi + 2700, 0); fill(who, who + 2700, -1);
	for (int i = 0; i <= ed.size() - 1; i++) {
		if (!hi[ed[i].fi]) lo[ed[i].fi] = i;
		hi[ed[i].fi] = i + 1;
	}
	int res = 0;
	for (int i = 1; i <= x; i++) was.reset(), res += push(i);
	cout << "Case :" << tc << '\n' << res << '\n';
}

signed main() {
	cin.tie(0)->sync_with_stdio(0);
	int t; cin >> t;
	for (int i = 1; i <= t; i++) solve(i);
}
