#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

struct Point { int row, col; };

class Maze {
public:
    Maze(int rows, int cols) : rows_(rows), cols_(cols), open_(0), cells_(rows) {}

    void read(std::istream& in) {
        for (int r = 0; r < rows_; ++r) {
            in >> cells_[r];
            for (int c = 0; c < cols_; ++c) {
                if (cells_[r][c] == 'S') start_ = Point{r, c};
                if (cells_[r][c] == 'D') door_ = Point{r, c};
                if (cells_[r][c] != 'X') ++open_;
            }
        }
    }

    bool canEscape(int seconds) { return seconds < open_ && search(start_, seconds); }

private:
    bool blocked(Point p) const {
        return p.row < 0 || p.col < 0 || p.row >= rows_ || p.col >= cols_ || cells_[p.row][p.col] == 'X';
    }

    bool search(Point p, int remaining) {
        if (blocked(p)) return false;
        const int distance = std::abs(p.row - door_.row) + std::abs(p.col - door_.col);
        if (distance == 0 && remaining == 0) return true;
        if (distance > remaining || (remaining - distance) % 2 != 0) return false;
        const char saved = cells_[p.row][p.col];
        if (saved != 'D') cells_[p.row][p.col] = 'X';
        const bool found = search(Point{p.row - 1, p.col}, remaining - 1) ||
                           search(Point{p.row, p.col + 1}, remaining - 1) ||
                           search(Point{p.row + 1, p.col}, remaining - 1) ||
                           search(Point{p.row, p.col - 1}, remaining - 1);
        cells_[p.row][p.col] = saved;
        return found;
    }

    int rows_, cols_, open_;
    std::vector<std::string> cells_;
    Point start_, door_;
};

int main() {
    int rows, cols, seconds;
    while (std::cin >> rows >> cols >> seconds && rows != 0) {
        Maze maze(rows, cols);
        maze.read(std::cin);
        std::cout << (maze.canEscape(seconds) ? "YES" : "NO") << '\n';
    }
}
