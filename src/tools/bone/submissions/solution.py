"""Tempter of the Bone (HDU 1010), by depth-first search with pruning.

The dog tries each free neighbour in turn. A cell becomes a wall when the dog
leaves it, and is free again when the search backs out. Before each step, one
flood fill counts the cells that are still of use; with too few, it turns back.

Annotations such as "list[int]" are in quotes, so that Python 3.6 takes them.
"""

import sys

# The maze lies inside a border of walls, and (row, col) is cell
# row * WIDTH + col. WIDTH is odd, so cell % 2 is the chessboard colour.
MAX_SIDE = 9
WIDTH = MAX_SIDE + 2
CELLS = WIDTH * WIDTH


def distance(cell: int, other: int) -> int:
    return abs(cell // WIDTH - other // WIDTH) + abs(cell % WIDTH - other % WIDTH)


def exits(is_free: "list[bool]", cell: int) -> int:
    return is_free[cell - WIDTH] + is_free[cell - 1] + is_free[cell + 1] + is_free[cell + WIDTH]


def has_room(is_free: "list[bool]", dog: int, door: int, steps_left: int) -> bool:
    """Flood fill: a cell that the dog cannot reach is of no use."""
    unseen = is_free.copy()
    unseen[dog] = False
    of_colour = [0, 0]
    stack = [dog]
    while stack:
        cell = stack.pop()
        for neighbour in (cell - WIDTH, cell - 1, cell + 1, cell + WIDTH):
            if not unseen[neighbour]:
                continue
            unseen[neighbour] = False
            if neighbour != door:
                # Dead ends: the dog could enter such a cell, but not leave it.
                if exits(is_free, neighbour) < 2:
                    continue
                stack.append(neighbour)
            of_colour[neighbour % 2] += 1
    # Cells: each step uses up a cell, first of the other colour, then of the dog's.
    return (
        not unseen[door]
        and of_colour[1 - dog % 2] >= steps_left - steps_left // 2
        and of_colour[dog % 2] >= steps_left // 2
    )


def escape(is_free: "list[bool]", dog: int, door: int, steps_left: int) -> bool:
    """Can the dog step on the door after exactly steps_left steps?"""
    if dog == door:
        return steps_left == 0
    # Distance: a step brings the door at most one closer.
    if distance(dog, door) > steps_left:
        return False
    if not has_room(is_free, dog, door, steps_left):
        return False

    is_free[dog] = False
    for neighbour in (dog - WIDTH, dog - 1, dog + 1, dog + WIDTH):
        if is_free[neighbour] and escape(is_free, neighbour, door, steps_left - 1):
            return True
    is_free[dog] = True
    return False


def survives(letters: str, cols: int, steps: int) -> bool:
    is_free = [False] * CELLS
    start = door = None
    for index, letter in enumerate(letters):
        cell = (index // cols + 1) * WIDTH + index % cols + 1
        is_free[cell] = letter != "X"
        if letter == "S":
            start = cell
        if letter == "D":
            door = cell
    if start is None or door is None:
        return False
    # Parity: each step changes the dog's colour, so the steps and the distance
    # are both odd or both even.
    if steps % 2 != distance(start, door) % 2:
        return False
    return escape(is_free, start, door, steps)


def main() -> None:
    words = iter(sys.stdin.read().split())
    for word in words:
        if word == "0" or not word.isdigit():
            break
        rows, cols, steps = int(word), int(next(words)), int(next(words))
        if rows > MAX_SIDE or cols > MAX_SIDE:
            sys.exit("the maze is larger than the judge's")
        letters = ""
        while len(letters) < rows * cols:
            letters += next(words)
        print("YES" if survives(letters[: rows * cols], cols, steps) else "NO")


if __name__ == "__main__":
    main()
