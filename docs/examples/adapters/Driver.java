// The assignment: hand in Life.java, with a method
//     static boolean[][] nextGeneration(boolean[][] grid)
// This driver reads a board, calls that method, and prints the result.

import java.util.Scanner;

public class Driver {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int rows = input.nextInt();
        int cols = input.nextInt();

        boolean[][] grid = new boolean[rows][cols];
        for (int r = 0; r < rows; r++) {
            String line = input.next();
            for (int c = 0; c < cols; c++) {
                grid[r][c] = line.charAt(c) == 'X';
            }
        }

        for (boolean[] row : Life.nextGeneration(grid)) {
            StringBuilder line = new StringBuilder();
            for (boolean alive : row) {
                line.append(alive ? 'X' : '.');
            }
            System.out.println(line);
        }
    }
}
