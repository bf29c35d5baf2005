package cairn;

import static org.junit.jupiter.api.Assertions.assertTrue;

/** Assertions on text, whose failures show the whole text. */
public final class Claims {
    private Claims() {}

    public static void assertContains(String text, String... parts) {
        for (String part : parts) {
            assertTrue(text.contains(part), () -> "expected \"" + part + "\" in:\n" + text);
        }
    }
}
