package cairn.support.io;

/** Orders names as people do: {@code 2.in} before {@code 10.in}. */
public final class NaturalOrder {
    private NaturalOrder() {}

    public static int compare(String a, String b) {
        int i = 0;
        int j = 0;
        while (i < a.length() && j < b.length()) {
            int endA = endOfDigits(a, i);
            int endB = endOfDigits(b, j);
            if (endA > i && endB > j) {
                // Compare as if the shorter run were padded with zeros.
                for (int back = Math.max(endA - i, endB - j); back > 0; back--) {
                    int order = (endA - back < i ? '0' : a.charAt(endA - back))
                            - (endB - back < j ? '0' : b.charAt(endB - back));
                    if (order != 0) {
                        return order;
                    }
                }
                i = endA;
                j = endB;
            } else if (a.charAt(i++) != b.charAt(j++)) {
                return a.charAt(i - 1) - b.charAt(j - 1);
            }
        }
        int rest = (a.length() - i) - (b.length() - j);
        return rest != 0 ? rest : a.compareTo(b);
    }

    private static int endOfDigits(String text, int from) {
        int end = from;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }
}
