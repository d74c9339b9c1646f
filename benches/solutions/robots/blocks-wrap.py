from collections import defaultdict
import sys


class Matcher:
    """Maximum bipartite matching with augmenting paths."""

    def __init__(self):
        self.edges = defaultdict(list)
        self.pair = {}

    def connect(self, left, right):
        self.edges[left].append(right)

    def _extend(self, left, visited):
        for right in self.edges[left]:
            if right in visited:
                continue
            visited.add(right)
            if right not in self.pair or self._extend(self.pair[right], visited):
                self.pair[right] = left
                return True
        return False

    def size(self):
        for left in list(self.edges):
            self._extend(left, set())
        return len(self.pair)


def max_robots(board, height, width):
    row_block = {}
    number = 0
    for y in range(height):
        number += 1
        for x in range(width):
            if board[y][x] == "#":
                number += 1
            elif board[y][x] == "o":
                row_block[y, x] = number

    matcher = Matcher()
    number = 0
    for x in range(width):
        for y in range(height):
            if board[y][x] == "#":
                number += 1
            elif board[y][x] == "o":
                matcher.connect(row_block[y, x], number)
    return matcher.size()


def main():
    sys.setrecursionlimit(5000)
    words = sys.stdin.read().split()
    pos = 1
    for case in range(1, int(words[0]) + 1):
        height, width = int(words[pos]), int(words[pos + 1])
        board = words[pos + 2:pos + 2 + height]
        pos += 2 + height
        print(f"Case :{case}")
        print(max_robots(board, height, width))


main()
