import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        for (int cases = Integer.parseInt(in.readLine()); cases > 0; cases--) {
            in.readLine();
            long total = 0;
            boolean big = false;
            for (StringTokenizer piles = new StringTokenizer(in.readLine()); piles.hasMoreTokens(); ) {
                long a = Long.parseLong(piles.nextToken());
                total ^= a;
                big |= a > 1;
            }
            out.append(big == (total != 0) ? "John\n" : "Brother\n");
        }
        System.out.print(out);
    }
}
