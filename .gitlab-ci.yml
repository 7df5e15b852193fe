check:
  image:
    name: mambaorg/micromamba:2
    docker:
      user: root
  timeout: 60m
  variables:
    # The install tests clone this checkout.
    GIT_DEPTH: 0
  script:
    - bash .ci/run
