import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    static long value(long s, long c) {
        if (c == 0) {
            return 0;
        }
        long t = (long) Math.sqrt(s);
        while (t * t + t >= s) {
            t--;
        }
        return c > t ? s - c : value(t, c);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        int k = 0;
        for (int n = Integer.parseInt(in.readLine()); n > 0; n = Integer.parseInt(in.readLine())) {
            long total = 0;
            for (int i = 0; i < n; i++) {
                String[] box = in.readLine().split(" ");
                total ^= value(Long.parseLong(box[0]), Long.parseLong(box[1]));
            }
            out.append("Case ").append(++k).append(total != 0 ? ":\nYes\n" : ":\nNo\n");
        }
        System.out.print(out);
    }
}
