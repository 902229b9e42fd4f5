public class Life {
    static boolean[][] nextGeneration(boolean[][] grid) {
        int rows = grid.length;
        int cols = grid[0].length;
        boolean[][] next = new boolean[rows][cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int count = grid[r][c] ? -1 : 0;
                for (int i = Math.max(r - 1, 0); i <= Math.min(r + 1, rows - 1); i++) {
                    for (int j = Math.max(c - 1, 0); j <= Math.min(c + 1, cols - 1); j++) {
                        count += grid[i][j] ? 1 : 0;
                    }
                }
                next[r][c] = count == 3 || (count == 2 && grid[r][c]);
            }
        }
        return next;
    }
}
