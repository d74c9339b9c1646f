#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

map<int, vector<int> > edges;
map<int, int> taken;
set<int> tried;

bool try_place(int from) {
  const vector<int>& out = edges[from];
  for (size_t k = 0; k < out.size(); ++k) {
    if (!tried.insert(out[k]).second) continue;
    if (!taken[out[k]] || try_place(taken[out[k]])) {
      taken[out[k]] = from;
      return true;
    }
  }
  return false;
}

int main() {
  int tests;
  cin >> tests;
  for (int test = 0; test < tests; ++test) {
    int height, width;
    cin >> height >> width;
    vector<string> field(height);
    edges.clear();
    taken.clear();
    for (int y = 0; y < height; ++y) {
      cin >> field[y];
      for (int x = 0; x < width; ++x) {
        if (field[y][x] != 'o') continue;
        int x0 = x, y0 = y;
        while (x0 > 0 && field[y][x0 - 1] != '#') --x0;
        while (y0 > 0 && field[y0 - 1][x] != '#') --y0;
        edges[y * width + x0].push_back(y0 * width + x);
      }
    }
    int robots = 0;
    for (map<int, vector<int> >::iterator it = edges.begin(); it != edges.end(); ++it) {
      tried.clear();
      robots += try_place(it->first);
    }
    cout << "Case :" << test + 1 << endl << robots << endl;
  }
  return 0;
}
