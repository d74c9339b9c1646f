#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

struct Point {
    int row;
    int col;
    bool operator==(const Point& other) const { return row == other.row && col == other.col; }
};

class Maze {
public:
    Maze(int height, int width) : height_(height), width_(width), open_(0), cells_(height) {}

    void read(std::istream& in) {
        for (int r = 0; r < height_; ++r) {
            in >> cells_[r];
            for (int c = 0; c < width_; ++c) {
                switch (cells_[r][c]) {
                case 'S': start_ = Point{r, c}; break;
                case 'D': door_ = Point{r, c}; break;
                case '.': ++open_; break;
                }
            }
        }
    }

    bool canEscape(int seconds) {
        if (seconds > open_ + 1) return false;
        if ((seconds + distance(start_)) % 2 != 0) return false;
        return explore(start_, seconds);
    }

private:
    int distance(const Point& p) const {
        return std::abs(p.row - door_.row) + std::abs(p.col - door_.col);
    }

    bool walkable(const Point& p) const {
        return p.row >= 0 && p.row < height_ && p.col >= 0 && p.col < width_ && cells_[p.row][p.col] != 'X';
    }

    bool explore(const Point& p, int remaining) {
        if (p == door_) return remaining >= 0;
        if (distance(p) > remaining) return false;
        const Point around[] = {{p.row - 1, p.col}, {p.row, p.col + 1}, {p.row + 1, p.col}, {p.row, p.col - 1}};
        const char saved = cells_[p.row][p.col];
        cells_[p.row][p.col] = 'X';
        for (const Point& next : around) {
            if (walkable(next) && explore(next, remaining - 1)) return true;
        }
        cells_[p.row][p.col] = saved;
        return false;
    }

    int height_, width_, open_;
    std::vector<std::string> cells_;
    Point start_, door_;
};

int main() {
    int height, width, seconds;
    while (std::cin >> height >> width >> seconds && height != 0) {
        Maze maze(height, width);
        maze.read(std::cin);
        std::cout << (maze.canEscape(seconds) ? "YES" : "NO") << '\n';
    }
    return 0;
}
