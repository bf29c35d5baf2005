package cairn.judge;

/**
 * Why an interactor rejects a solution.
 *
 * @param caseNumber from 1, or 0 if the case cannot be told
 */
public record Objection(int caseNumber, String reason) {
    public String summary() {
        return caseNumber == 0 ? reason : "case " + caseNumber + ": " + reason;
    }
}
