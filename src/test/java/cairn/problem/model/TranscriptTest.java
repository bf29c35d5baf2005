package cairn.problem.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TranscriptTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 59, 66, 67, 8192})
    void theEndIsTheSameInWhateverPiecesALongDialogueComes(int piece) {
        byte[] words = IntStream.rangeClosed(1, 30_000)
                .mapToObj(Integer::toString)
                .collect(joining("\n"))
                .getBytes(UTF_8);
        Transcript transcript = new Transcript();
        for (int at = 0; at < words.length; at += piece) {
            transcript.add(Transcript.Side.SOLUTION, words, at, Math.min(piece, words.length - at));
        }
        List<String> end = transcript.end().stream().map(String::strip).toList();
        assertEquals("dialogue: (29,990 earlier lines)", end.get(0));
        assertEquals(
                IntStream.rangeClosed(29_991, 30_000)
                        .mapToObj(number -> "solution:   " + number)
                        .toList(),
                end.subList(1, end.size()));
    }
}
