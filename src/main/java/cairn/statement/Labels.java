package cairn.statement;

import java.util.Locale;

/** The language of the words that cairn adds to a statement. Languages other than Chinese get the English ones. */
record Labels(boolean chinese) {
    static Labels of(String language) {
        return new Labels(language.matches("(?i)zho?([-_.].*)?"));
    }

    String say(String english, String inChinese, Object... parts) {
        return String.format(Locale.ROOT, chinese ? inChinese : english, parts);
    }

    /** A setter may give a rule in both languages, as in "the sum is even // 总和为偶数". */
    String ofBoth(String rule) {
        String[] both = rule.split(" // ", 2);
        return both.length == 2 && hasChinese(both[1]) ? both[chinese ? 1 : 0] : rule;
    }

    static boolean hasChinese(String text) {
        return text.codePoints().anyMatch(Character::isIdeographic);
    }

    /** A dialogue with each line's mark spelled out. */
    String speakers(String dialogue) {
        return dialogue.replaceAll("(?md)^<", say("interactor: ", "交互器："))
                .replaceAll("(?md)^>", say("solution:   ", "程　序："));
    }
}
