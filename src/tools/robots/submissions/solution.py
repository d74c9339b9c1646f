"""Place the Robots (ZOJ 1654), by block numbering and Kuhn's matching.

A block is a longest run of cells without a wall, in a row or in a column,
that holds an empty cell. It takes one robot at most. Each empty cell is an
edge between its row block and its column block, so the answer is a maximum
matching of that graph.

  map     row blocks   column blocks
  o * o     1 . 1         1 . 4
  # o o     # 2 2         # 3 4
  o # o     3 # 4         2 # 4

Annotations such as "list[int]" are in quotes, so that Python 3.6 takes them.
"""

import sys

NONE = 0  # blocks are numbered from 1


def number_blocks(lines: "list[str]") -> "tuple[list[list[int]], int]":
    """Numbers the blocks along the rows or the columns. Returns each cell's, and the count.

    A block gets its number at its first empty cell, and ends at a wall.
    """
    block_at = [[NONE] * len(line) for line in lines]
    count = 0
    for index, line in enumerate(lines):
        block = NONE
        for position, letter in enumerate(line):
            if letter == "#":
                block = NONE
            elif letter == "o":
                if block == NONE:
                    count += 1
                    block = count
                block_at[index][position] = block
    return block_at, count


def maximum_matching(crossing: "list[list[int]]", column_blocks: int) -> int:
    """Kuhn's algorithm: search once from each row block for an augmenting path."""
    partner = [NONE] * (column_blocks + 1)

    def augment(row_block: int, visited: "list[bool]") -> bool:
        """Finds the row block a column block: one that is free, or whose partner can move."""
        for column_block in crossing[row_block]:
            # A second try at a column block could only repeat the first.
            if visited[column_block]:
                continue
            visited[column_block] = True
            if partner[column_block] == NONE or augment(partner[column_block], visited):
                partner[column_block] = row_block
                return True
        return False

    size = 0
    for row_block in range(1, len(crossing)):
        if augment(row_block, [False] * (column_blocks + 1)):
            size += 1
    return size


def most_robots(letters: str, rows: int, cols: int) -> int:
    row_lines = [letters[row * cols : (row + 1) * cols] for row in range(rows)]
    column_lines = [letters[col::cols] for col in range(cols)]
    row_block_at, row_blocks = number_blocks(row_lines)
    column_block_at, column_blocks = number_blocks(column_lines)

    # The adjacency lists: the column blocks that each row block crosses.
    crossing: list[list[int]] = [[] for _ in range(row_blocks + 1)]
    for row in range(rows):
        for col in range(cols):
            if row_lines[row][col] == "o":
                crossing[row_block_at[row][col]].append(column_block_at[col][row])
    return maximum_matching(crossing, column_blocks)


def main() -> None:
    # An augmenting path can pass 1,250 row blocks, and Python stops at a depth of 1,000.
    sys.setrecursionlimit(2000)
    words = iter(sys.stdin.read().split())
    cases = int(next(words, "0"))
    for number, word in zip(range(1, cases + 1), words):
        rows, cols = int(word), int(next(words))
        letters = ""
        while len(letters) < rows * cols:
            letters += next(words)
        print(f"Case :{number}")
        print(most_robots(letters, rows, cols))


if __name__ == "__main__":
    main()
