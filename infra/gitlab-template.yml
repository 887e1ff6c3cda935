# Include this file, and set three CI/CD variables: LANEWISE_URL, LANEWISE_TOKEN (masked, with the scope `submit`),
# and LANEWISE_SOURCE, which is Lanewise as pip takes it, such as git+https://HOST/lanewise.git@COMMIT.
lanewise:
  image: python:3.11
  interruptible: true
  variables:
    LANEWISE_PATH: .
    GIT_SUBMODULE_STRATEGY: recursive
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  before_script:
    # The build hook makes the server's dashboard, which needs Node.js. This image has none, and a client needs none.
    - HATCH_BUILD_NO_HOOKS=true pip install --quiet "$LANEWISE_SOURCE"
  script:
    - lanewise submit --wait --junit lanewise.xml --sarif lanewise.sarif -- "$LANEWISE_PATH"
  artifacts:
    when: always
    paths: [lanewise.sarif]
    reports:
      junit: lanewise.xml
