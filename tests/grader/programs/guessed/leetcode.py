# LeetCode's form, whose List is never imported.
# verdict: pass
# says: a method that takes the board

from conway import next_board


class Solution:
    def gameOfLife(self, board: List[List[int]]):
        board[:] = next_board(board)
